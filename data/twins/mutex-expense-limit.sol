pragma solidity ^0.8.20;

contract Expenses {
    address public immutable boss = msg.sender;
    mapping(address => uint256) public limit;
    mapping(address => uint256) public used;
    receive() external payable {
    }
    function setLimit(address who, uint256 amount) external {
        require(msg.sender == boss);
        limit[who] = amount;
    }
    function expense(address vendor, uint256 amount) external {
        require(used[msg.sender] + amount <= limit[msg.sender]);
        used[msg.sender] += amount; // fix: reentrancy expense
        (bool success, ) = vendor.call{value: amount}("");
        if (!success) revert();
        used[msg.sender] += amount; // bug: reentrancy expense
    }
    function sweep(uint256 amount) external {
        require(msg.sender == boss);
        (bool success, ) = boss.call{value: amount}("");
        if (!success) revert();
        used[boss] += amount;
    }
}
