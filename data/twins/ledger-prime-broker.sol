pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

interface IEngine {
    function moveCollateral(uint256 from, uint256 to, uint256 amt) external;
    function debit(uint256 acct, address to, uint256 amt) external;
    function credit(uint256 acct, uint256 amt) external;
    function adjustPnl(uint256 acct, int256 delta) external;
    function settleFunding(uint256 acct) external;
    function open() external returns (uint256);
}

contract PrimeBroker {
    using SafeERC20 for IERC20;
    mapping(uint256 => address) public holder;
    mapping(uint256 => mapping(address => bool)) public trader;
    IEngine public immutable engine;
    IERC20 public immutable usdc;
    address public immutable matcher;

    constructor(IEngine _engine, IERC20 _usdc, address _matcher) {
        engine = _engine;
        usdc = _usdc;
        matcher = _matcher;
    }

    modifier controls(uint256 acct) {
        require(holder[acct] == msg.sender || trader[acct][msg.sender]);
        _;
    }

    modifier exists(uint256 acct) {
        require(holder[acct] != address(0));
        _;
    }

    function openFor(address who) external returns (uint256 acct) {
        acct = engine.open();
        holder[acct] = who;
    }

    function rebalance(uint256 from, uint256 to, uint256 amt) external controls(from) { // fix: access-control rebalance
    function rebalance(uint256 from, uint256 to, uint256 amt) external controls(to) { // bug: access-control rebalance
        engine.moveCollateral(from, to, amt);
    }

    function payout(uint256 acct, address to, uint256 amt) external controls(acct) { // fix: access-control payout
    function payout(uint256 acct, address to, uint256 amt) external exists(acct) { // bug: access-control payout
        engine.settleFunding(acct);
        engine.debit(acct, to, amt);
    }

    function realise(uint256 acct, int256 delta) external exists(acct) {
        require(msg.sender == matcher); // fix: access-control realise
        engine.adjustPnl(acct, delta);
    }

    function appoint(uint256 acct, address who, bool on) external {
        require(holder[acct] == msg.sender); // fix: access-control appoint
        require(who == msg.sender); // bug: access-control appoint
        trader[acct][who] = on;
    }

    function margin(uint256 acct, uint256 amt) external exists(acct) {
        usdc.safeTransferFrom(msg.sender, address(engine), amt);
        engine.credit(acct, amt);
    }

    function fundingTick(uint256 acct) external exists(acct) {
        engine.settleFunding(acct);
    }

    function quit(uint256 acct) external {
        trader[acct][msg.sender] = false;
    }
}
