pragma solidity ^0.8.20;

contract Mine {
    mapping(address => uint256) public rigs;
    mapping(address => uint256) public lastPaid;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private _status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(_status != _ENTERED);
        _status = _ENTERED;
        _;
        _status = _NOT_ENTERED;
    }
    modifier settles() {
        uint256 due = rigs[msg.sender] * (block.timestamp - lastPaid[msg.sender]) * 1 gwei;
        if (due > 0) {
            (bool paid, ) = msg.sender.call{value: due}("");
            require(paid, "failed");
        }
        lastPaid[msg.sender] = block.timestamp;
        _;
    }
    receive() external payable {
    }
    function addRig() external payable nonReentrant settles { // fix: reentrancy addRig
    function addRig() external payable settles { // bug: reentrancy addRig
        require(msg.value == 1 ether);
        rigs[msg.sender] += 1;
    }
    function giveUpRig() external nonReentrant {
        rigs[msg.sender] -= 1;
        payable(msg.sender).transfer(0.9 ether);
    }
}
