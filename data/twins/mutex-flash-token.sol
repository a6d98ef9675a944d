pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address who) external view returns (uint256);
}
interface IFlashReceiver {
    function onLoan(uint256 amount, bytes calldata data) external;
}
contract TokenLender {
    IERC20 public immutable token;
    mapping(address => uint256) public deposits;
    uint256 private busy = 1;
    modifier lock() {
        require(busy == 1);
        busy = 2;
        _;
        busy = 1;
    }
    constructor(IERC20 t) {
        token = t;
    }
    function provide(uint256 amount) external lock {
        require(token.transferFrom(msg.sender, address(this), amount));
        deposits[msg.sender] += amount;
    }
    function remove(uint256 amount) external lock {
        deposits[msg.sender] -= amount;
        require(token.transfer(msg.sender, amount));
    }
    function flash(uint256 amount, bytes calldata data) external lock { // fix: reentrancy flash
    function flash(uint256 amount, bytes calldata data) external { // bug: reentrancy flash
        uint256 start = token.balanceOf(address(this));
        require(token.transfer(msg.sender, amount));
        IFlashReceiver(msg.sender).onLoan(amount, data);
        require(token.balanceOf(address(this)) >= start);
    }
}
