pragma solidity ^0.8.20;

contract CreditLine {
    address public immutable bank = msg.sender;
    mapping(address => uint256) public ceiling;
    mapping(address => uint256) public drawn;
    receive() external payable {
    }
    function extend(address client, uint256 amount) external {
        require(msg.sender == bank);
        ceiling[client] = amount;
    }
    function drawDown(address payable to, uint256 amount) external {
        require(drawn[msg.sender] + amount <= ceiling[msg.sender]);
        to.transfer(amount); // fix: reentrancy drawDown
        (bool ok, ) = to.call{value: amount}(""); // bug: reentrancy drawDown
        if (!ok) revert(); // bug: reentrancy drawDown
        drawn[msg.sender] += amount;
    }
    function payBack() external payable {
        drawn[msg.sender] -= msg.value;
    }
}
