pragma solidity ^0.8.20;

contract Coffer {
    mapping(address => uint256) public deposited;
    uint256 private _guardCounter = 1;
    modifier nonReentrant() {
        _guardCounter += 1;
        uint256 localCounter = _guardCounter;
        _;
        require(localCounter == _guardCounter); // fix: reentrancy withdrawAll
    }
    function deposit() external payable {
        deposited[msg.sender] += msg.value;
    }
    function transferTo(address to, uint256 amount) external nonReentrant {
        deposited[msg.sender] -= amount;
        deposited[to] += amount;
    }
    function withdrawAll() external nonReentrant {
        uint256 amount = deposited[msg.sender];
        (bool paid, ) = msg.sender.call{value: amount}("");
        require(paid, "failed");
        deposited[msg.sender] = 0;
    }
}
