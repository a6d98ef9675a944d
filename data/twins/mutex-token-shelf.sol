pragma solidity ^0.8.20;

interface IToken {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract TokenShelf {
    mapping(address => mapping(address => uint256)) public balances;
    function store(address token, uint256 amount) external {
        require(IToken(token).transferFrom(msg.sender, address(this), amount));
        balances[msg.sender][token] += amount;
    }
    function retrieve(address token) external {
        uint256 amount = balances[msg.sender][token];
        require(amount > 0);
        balances[msg.sender][token] = 0; // fix: reentrancy retrieve
        require(IToken(token).transfer(msg.sender, amount));
        balances[msg.sender][token] = 0; // bug: reentrancy retrieve
    }
}
