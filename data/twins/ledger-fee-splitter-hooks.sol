pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

contract FeeLedger {
    using SafeERC20 for IERC20;

    struct Pool {
        uint256 volume;
        uint256 accrued;
        address creator;
    }

    mapping(address => Pool) public s_pools;
    mapping(address => uint256) public s_rebates;
    uint256 public s_protocol;
    error FeeLedger__Caller();
    IERC20 public immutable quote;
    address public immutable exchange;
    address public immutable dao;

    constructor(IERC20 _quote, address _exchange, address _dao) {
        quote = _quote;
        exchange = _exchange;
        dao = _dao;
    }

    modifier fromExchange() {
        if (msg.sender != exchange) revert FeeLedger__Caller();
        _;
    }

    function afterTrade(address pool, address trader, uint256 notional, uint256 fee) external fromExchange { // fix: access-control afterTrade
    function afterTrade(address pool, address trader, uint256 notional, uint256 fee) external { // bug: access-control afterTrade
        Pool storage p = s_pools[pool];
        if (fee == 0) return;
        p.volume += notional;
        uint256 tier = p.volume > 1e25 ? 3000 : 2000;
        uint256 creatorCut = fee * tier / 10000;
        uint256 rebate = fee / 20;
        p.accrued += creatorCut;
        s_rebates[trader] += rebate;
        s_protocol += fee - creatorCut - rebate;
    }

    function afterListing(address pool, address creator) external fromExchange { // fix: access-control afterListing
    function afterListing(address pool, address creator) external { // bug: access-control afterListing
        s_pools[pool].creator = creator;
    }

    function harvestPool(address pool, address recipient) external returns (uint256 amount) {
        Pool storage p = s_pools[pool];
        if (msg.sender != p.creator) revert FeeLedger__Caller(); // fix: access-control harvestPool
        if (p.creator == address(0)) revert FeeLedger__Caller(); // bug: access-control harvestPool
        amount = p.accrued;
        p.accrued = 0;
        quote.safeTransfer(recipient, amount);
    }

    function voidRebate(address trader) external {
        if (msg.sender != dao) revert FeeLedger__Caller(); // fix: access-control voidRebate
        s_protocol += s_rebates[trader];
        delete s_rebates[trader];
    }

    function sendRebate(address trader) external {
        uint256 amount = s_rebates[trader];
        delete s_rebates[trader];
        quote.safeTransfer(trader, amount);
    }

    function sponsor(address pool, uint256 amount) external {
        quote.safeTransferFrom(msg.sender, address(this), amount);
        s_pools[pool].accrued += amount;
    }

    function sendProtocol() external {
        uint256 amount = s_protocol;
        s_protocol = 0;
        quote.safeTransfer(dao, amount);
    }
}
