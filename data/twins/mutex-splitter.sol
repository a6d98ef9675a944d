pragma solidity ^0.8.20;

contract Splitter {
    mapping(address => uint256) public weight;
    mapping(address => uint256) public taken;
    uint256 public received;
    constructor(address a, address b) {
        weight[a] = 60;
        weight[b] = 40;
    }
    receive() external payable {
        received += msg.value;
    }
    function release(address payable account) external {
        uint256 due = received * weight[account] / 100 - taken[account];
        require(due > 0);
        taken[account] += due; // fix: reentrancy release
        (bool success, ) = account.call{value: due}("");
        require(success, "failed");
        taken[account] += due; // bug: reentrancy release
    }
}
