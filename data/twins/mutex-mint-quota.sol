pragma solidity ^0.8.20;

interface IMintable {
    function mint(address to, uint256 amount) external;
}
interface IOwned {
    function owner() external view returns (address);
}
contract MintHub {
    mapping(address => mapping(address => uint256)) public quota;
    function allot(address token, address user, uint256 amount) external {
        require(IOwned(token).owner() == msg.sender);
        quota[token][user] = amount;
    }
    function mintQuota(address token) external {
        uint256 amount = quota[token][msg.sender];
        require(amount > 0);
        quota[token][msg.sender] = 0; // fix: reentrancy mintQuota
        IMintable(token).mint(msg.sender, amount);
        quota[token][msg.sender] = 0; // bug: reentrancy mintQuota
    }
}
