pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract AnyLocker {
    mapping(IERC20 => mapping(address => uint256)) public stored;
    bool private entered;

    modifier single() {
        require(!entered);
        entered = true;
        _;
        entered = false;
    }

    function store(IERC20 token, uint256 amount) external single { // fix: reentrancy store
    function store(IERC20 token, uint256 amount) external { // bug: reentrancy store
        uint256 before = token.balanceOf(address(this));
        require(token.transferFrom(msg.sender, address(this), amount));
        stored[token][msg.sender] += token.balanceOf(address(this)) - before;
    }

    function fetch(IERC20 token) external single {
        uint256 amount = stored[token][msg.sender];
        stored[token][msg.sender] = 0;
        require(token.transfer(msg.sender, amount));
    }
}
