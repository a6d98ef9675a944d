pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract CappedVault {
    address public immutable gov = msg.sender;
    mapping(address => uint256) public cap;
    mapping(address => uint256) public total;
    mapping(address => mapping(address => uint256)) public position;
    function setCap(address token, uint256 value) external {
        require(msg.sender == gov);
        cap[token] = value;
    }
    function deposit(address token, uint256 amount) external {
        require(cap[token] == 0 || total[token] + amount <= cap[token]);
        total[token] += amount; // fix: reentrancy deposit
        require(IERC20(token).transferFrom(msg.sender, address(this), amount));
        total[token] += amount; // bug: reentrancy deposit
        position[token][msg.sender] += amount;
    }
    function withdraw(address token, uint256 amount) external {
        position[token][msg.sender] -= amount;
        total[token] -= amount;
        require(IERC20(token).transfer(msg.sender, amount));
    }
}
