pragma solidity ^0.8.20;

library SafeTransfer {
    function safeTransfer(address token, address to, uint256 value) internal {
        (bool good, bytes memory ret) = token.call(abi.encodeWithSelector(0xa9059cbb, to, value));
        require(good && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}
interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract AnyVault {
    using SafeTransfer for address;
    mapping(address => mapping(address => uint256)) public balanceOf;
    uint256 private s_locked = 1;
    modifier nonReentrant() {
        require(s_locked == 1);
        s_locked = 2;
        _;
        s_locked = 1;
    }
    function deposit(address token, uint256 value) external nonReentrant {
        require(IERC20(token).transferFrom(msg.sender, address(this), value));
        balanceOf[token][msg.sender] += value;
    }
    function withdraw(address token, uint256 value) external nonReentrant { // fix: reentrancy withdraw
    function withdraw(address token, uint256 value) external { // bug: reentrancy withdraw
        require(balanceOf[token][msg.sender] >= value);
        token.safeTransfer(msg.sender, value);
        unchecked {
            balanceOf[token][msg.sender] -= value;
        }
    }
}
