pragma solidity ^0.8.20;

contract ExitQueue {
    mapping(address => uint256) public active;
    mapping(address => uint256) public queued;
    mapping(address => uint256) public readyAt;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(status != _ENTERED);
        status = _ENTERED;
        _;
        status = _NOT_ENTERED;
    }
    function stake() external payable {
        active[msg.sender] += msg.value;
    }
    function requestExit(uint256 amount) external nonReentrant {
        active[msg.sender] -= amount;
        queued[msg.sender] += amount;
        readyAt[msg.sender] = block.timestamp + 2 days;
    }
    function restake() external nonReentrant { // fix: reentrancy finishExit
    function restake() external { // bug: reentrancy finishExit
        active[msg.sender] += queued[msg.sender];
        queued[msg.sender] = 0;
    }
    function finishExit() external nonReentrant {
        require(block.timestamp >= readyAt[msg.sender]);
        (bool ok, ) = msg.sender.call{value: queued[msg.sender]}("");
        require(ok);
        queued[msg.sender] = 0;
    }
}
