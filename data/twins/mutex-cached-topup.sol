pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract Margin {
    mapping(address => mapping(address => uint256)) public margin;
    function topUp(address token, uint256 amount) external {
        uint256 current = margin[token][msg.sender]; // bug: reentrancy topUp
        require(IERC20(token).transferFrom(msg.sender, address(this), amount));
        uint256 current = margin[token][msg.sender]; // fix: reentrancy topUp
        margin[token][msg.sender] = current + amount;
    }
    function reduce(address token, uint256 amount) external {
        require(margin[token][msg.sender] >= amount);
        margin[token][msg.sender] -= amount;
        require(IERC20(token).transfer(msg.sender, amount));
    }
}
