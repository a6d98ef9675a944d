pragma solidity ^0.8.20;

contract Vault {
    mapping(address => uint256) public deposits;
    bool private locked;
    modifier withdrawLock() {
        require(!locked);
        locked = true;
        _;
        locked = false;
    }
    uint256 private runningOther = 1;
    modifier transferLock() {
        require(runningOther == 1);
        runningOther = 2;
        _;
        runningOther = 1;
    }
    function deposit() external payable {
        deposits[msg.sender] += msg.value;
    }
    function assign(address to) external withdrawLock { // fix: reentrancy withdraw
    function assign(address to) external transferLock { // bug: reentrancy withdraw
        uint256 amount = deposits[msg.sender];
        deposits[msg.sender] = 0;
        deposits[to] += amount;
    }
    function withdraw() external withdrawLock {
        uint256 amount = deposits[msg.sender];
        (bool ok, ) = msg.sender.call{value: amount}("");
        if (!ok) revert();
        deposits[msg.sender] = 0;
    }
}
