pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address who) external view returns (uint256);
}
contract TokenLocker {
    mapping(address => mapping(address => uint256)) public held;
    bool private inCall;
    modifier lock() {
        require(!inCall);
        inCall = true;
        _;
        inCall = false;
    }
    function deposit(IERC20 token, uint256 amount) external lock { // fix: reentrancy deposit
    function deposit(IERC20 token, uint256 amount) external { // bug: reentrancy deposit
        uint256 before = token.balanceOf(address(this));
        require(token.transferFrom(msg.sender, address(this), amount));
        held[address(token)][msg.sender] += token.balanceOf(address(this)) - before;
    }
    function withdraw(IERC20 token, uint256 amount) external lock {
        held[address(token)][msg.sender] -= amount;
        require(token.transfer(msg.sender, amount));
    }
}
