pragma solidity ^0.8.20;

interface IERC20 {
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {
    function safeApprove(IERC20 token, address spender, uint256 value) internal {
        require(token.approve(spender, value));
    }
}

interface IMarket {
    function supply(uint256 assets) external;
    function redeem(uint256 assets, address to) external;
    function supplied(address who) external view returns (uint256);
    function claim(address to) external;
    function allow(address manager, bool on) external;
}

contract MarketAdapter {
    using SafeERC20 for IERC20;
    error NotVault();
    uint256 public principal;
    IERC20 public immutable asset;
    IMarket public immutable market;
    address public immutable vault;
    address public immutable collector;

    constructor(IERC20 initialAsset, IMarket initialMarket, address initialVault, address initialCollector) {
        asset = initialAsset;
        market = initialMarket;
        vault = initialVault;
        collector = initialCollector;
    }

    modifier onlyVault() {
        if (msg.sender != vault) revert NotVault();
        _;
    }

    function divest(uint256 assets_, address receiver_) external onlyVault { // fix: access-control divest
    function divest(uint256 assets_, address receiver_) external { // bug: access-control divest
        principal -= assets_ > principal ? principal : assets_;
        market.redeem(assets_, receiver_);
    }

    function pullIncentives(address receiver_) external onlyVault { // fix: access-control pullIncentives
    function pullIncentives(address receiver_) external { // bug: access-control pullIncentives
        market.claim(receiver_);
    }

    function primeSpender(address spender_) external onlyVault { // fix: access-control primeSpender
    function primeSpender(address spender_) external { // bug: access-control primeSpender
        asset.safeApprove(spender_, 0);
        asset.safeApprove(spender_, type(uint256).max);
    }

    function enrolManager(address manager_) external {
        if (msg.sender != vault) revert NotVault(); // fix: access-control enrolManager
        market.allow(manager_, true);
    }

    function refreshAllowance() external {
        asset.safeApprove(address(market), type(uint256).max);
    }

    function compoundIncentives() external {
        market.claim(collector);
    }

    function invest() external returns (uint256 idle) {
        idle = asset.balanceOf(address(this));
        principal += idle;
        market.supply(idle);
    }

    function remitYield() external returns (uint256 gain) {
        uint256 held = market.supplied(address(this));
        if (held <= principal) return 0;
        gain = held - principal;
        market.redeem(gain, vault);
    }
}
