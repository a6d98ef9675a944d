pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
abstract contract Guard {
    uint256 private inCall = 1;
    modifier nonReentrant() {
        _acquire();
        _;
        _unlock();
    }
    function _acquire() private {
        if (inCall == 2) revert();
        inCall = 2;
    }
    function _unlock() private {
        inCall = 1;
    }
}
contract AssetBank is Guard {
    mapping(address => mapping(address => uint256)) public ledger;
    function supply(address asset, uint256 amt) external nonReentrant {
        require(IERC20(asset).transferFrom(msg.sender, address(this), amt));
        ledger[asset][msg.sender] += amt;
    }
    function shift(address asset, address to, uint256 amt) external nonReentrant { // fix: reentrancy redeem
    function shift(address asset, address to, uint256 amt) external { // bug: reentrancy redeem
        ledger[asset][msg.sender] -= amt;
        ledger[asset][to] += amt;
    }
    function redeem(address asset) external nonReentrant {
        require(IERC20(asset).transfer(msg.sender, ledger[asset][msg.sender]));
        ledger[asset][msg.sender] = 0;
    }
}
