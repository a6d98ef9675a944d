pragma solidity ^0.8.20;

interface IPlanner { function prepare(address user) external; }

contract Rollover {
    mapping(address => uint256) public matured;
    mapping(address => uint256) public rolled;

    function fund() external payable {
        matured[msg.sender] += msg.value;
    }

    function roll(IPlanner planner) external {
        uint256 amount = matured[msg.sender]; // bug: reentrancy roll
        planner.prepare(msg.sender);
        uint256 amount = matured[msg.sender]; // fix: reentrancy roll
        matured[msg.sender] = 0;
        rolled[msg.sender] += amount;
    }

    function finish(IPlanner planner) external {
        planner.prepare(msg.sender);
        uint256 amount = rolled[msg.sender];
        rolled[msg.sender] = 0;
        payable(msg.sender).transfer(amount);
    }
}
