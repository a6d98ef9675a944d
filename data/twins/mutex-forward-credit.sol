pragma solidity ^0.8.20;

interface ISink {
    function depositFor(address user) external payable;
}
contract Migrator {
    mapping(address => uint256) public stakeOf;
    uint256 public migrations;
    function stake() external payable {
        stakeOf[msg.sender] += msg.value;
    }
    function migrate(ISink target) external {
        uint256 amount = stakeOf[msg.sender];
        require(amount > 0);
        stakeOf[msg.sender] = 0; // fix: reentrancy migrate
        target.depositFor{value: amount}(msg.sender);
        stakeOf[msg.sender] = 0; // bug: reentrancy migrate
        migrations++;
    }
    function unstake(uint256 amount) external {
        stakeOf[msg.sender] -= amount;
        (bool success, ) = msg.sender.call{value: amount}("");
        if (!success) revert();
    }
}
