pragma solidity ^0.8.20;

interface Token {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract DexWallet {
    mapping(address => mapping(address => uint256)) public tokens;
    function deposit() external payable {
        tokens[address(0)][msg.sender] += msg.value;
    }
    function depositToken(address token, uint256 amount) external {
        require(token != address(0));
        require(Token(token).transferFrom(msg.sender, address(this), amount));
        tokens[token][msg.sender] += amount;
    }
    function withdraw() external {
        uint256 amount = tokens[address(0)][msg.sender];
        payable(msg.sender).transfer(amount); // fix: reentrancy withdraw
        (bool sent, ) = msg.sender.call{value: amount}(""); // bug: reentrancy withdraw
        require(sent); // bug: reentrancy withdraw
        tokens[address(0)][msg.sender] = 0;
    }
    function withdrawToken(address token, uint256 amount) external {
        require(token != address(0));
        uint256 rest = tokens[token][msg.sender] - amount;
        tokens[token][msg.sender] = rest; // fix: reentrancy withdrawToken
        require(Token(token).transfer(msg.sender, amount));
        tokens[token][msg.sender] = rest; // bug: reentrancy withdrawToken
    }
}
