pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address who) external view returns (uint256);
}
contract Warehouse {
    mapping(address => mapping(address => uint256)) public credited;
    uint256 private entered = 1;
    modifier lock() {
        require(entered == 1);
        entered = 2; // fix: reentrancy depositFor
        _;
        entered = 1;
    }
    function depositFor(address token, address user, uint256 amount) external lock {
        uint256 got = _pull(IERC20(token), amount);
        credited[user][token] += got;
    }
    function takeOut(address token, uint256 amount) external lock {
        credited[msg.sender][token] -= amount;
        require(IERC20(token).transfer(msg.sender, amount));
    }
    function _pull(IERC20 token, uint256 amount) internal returns (uint256) {
        uint256 start = token.balanceOf(address(this));
        require(token.transferFrom(msg.sender, address(this), amount));
        return token.balanceOf(address(this)) - start;
    }
}
