pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
    function burn(address from, uint256 value) external;
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }

    function safeApprove(IERC20 token, address spender, uint256 value) internal {
        require(token.approve(spender, value));
    }
}

interface IDirectory {
    function lookup(bytes32 key) external view returns (address);
    function isModule(address who) external view returns (bool);
}

contract TokenStore {
    using SafeERC20 for IERC20;
    mapping(bytes32 => mapping(IERC20 => uint256)) public booked;
    mapping(IERC20 => uint256) public totalBooked;
    IDirectory public immutable directory;

    constructor(IDirectory directory_) {
        directory = directory_;
    }

    modifier onlyNamed(bytes32 key) {
        require(directory.lookup(key) == msg.sender);
        _;
    }

    modifier registered(bytes32 key) {
        require(directory.lookup(key) != address(0));
        _;
    }

    function withdrawToken(bytes32 key, IERC20 token, address to, uint256 amount) external onlyNamed(key) { // fix: access-control withdrawToken
    function withdrawToken(bytes32 key, IERC20 token, address to, uint256 amount) external registered(key) { // bug: access-control withdrawToken
        booked[key][token] -= amount;
        totalBooked[token] -= amount;
        token.safeTransfer(to, amount);
    }

    function rebook(bytes32 fromKey, bytes32 toKey, IERC20 token, uint256 amount) external onlyNamed(fromKey) registered(toKey) { // fix: access-control rebook
    function rebook(bytes32 fromKey, bytes32 toKey, IERC20 token, uint256 amount) external registered(fromKey) registered(toKey) { // bug: access-control rebook
        booked[fromKey][token] -= amount;
        booked[toKey][token] += amount;
    }

    function incinerate(bytes32 key, IERC20 token, uint256 amount) external {
        require(msg.sender == directory.lookup(key)); // fix: access-control incinerate
        require(directory.isModule(address(this))); // bug: access-control incinerate
        booked[key][token] -= amount;
        totalBooked[token] -= amount;
        token.burn(address(this), amount);
    }

    function authorise(IERC20 token, address spender) external onlyNamed("dao") { // fix: access-control authorise
    function authorise(IERC20 token, address spender) external { // bug: access-control authorise
        token.safeApprove(spender, totalBooked[token]);
    }

    function depositToken(bytes32 key, IERC20 token, uint256 amount) external registered(key) {
        booked[key][token] += amount;
        totalBooked[token] += amount;
        token.safeTransferFrom(msg.sender, address(this), amount);
    }

    function sweepExcess(IERC20 token) external {
        token.safeTransfer(directory.lookup("treasury"), token.balanceOf(address(this)) - totalBooked[token]);
    }
}
