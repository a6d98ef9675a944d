pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

contract OperatorBonds {
    error Forbidden();
    struct Operator {
        uint256 bond;
        uint256 unbonding;
        uint256 releaseAt;
        uint256 strikes;
        address payout;
        bool jailed;
    }
    IERC20 public immutable stakeToken;
    address public immutable disputeModule;
    address public immutable taskManager;
    address public immutable insurance;
    mapping(address => Operator) public operators;
    mapping(address => uint256) public earned;
    mapping(bytes32 => bool) public taskPaid;

    modifier onlyFrom(address expected) {
        if (msg.sender != expected) revert Forbidden();
        _;
    }

    constructor(IERC20 token, address disputes, address tasks, address fund) {
        stakeToken = token;
        disputeModule = disputes;
        taskManager = tasks;
        insurance = fund;
    }

    function bondFor(address op, uint256 amt) external {
        require(amt > 0);
        require(stakeToken.transferFrom(msg.sender, address(this), amt));
        operators[op].bond += amt;
    }

    function beginUnbond(uint256 amt, address payout) external {
        Operator storage o = operators[msg.sender];
        require(!o.jailed && payout != address(0));
        o.bond -= amt;
        o.unbonding += amt;
        o.payout = payout;
        o.releaseAt = block.timestamp + 14 days;
    }

    function completeUnbond(address op) external {
        Operator storage o = operators[op];
        require(block.timestamp >= o.releaseAt && !o.jailed);
        uint256 amt = o.unbonding;
        o.unbonding = 0;
        require(stakeToken.transfer(o.payout, amt));
    }

    function slash(address op, uint256 bps, address challenger) external onlyFrom(disputeModule) { // fix: access-control slash
    function slash(address op, uint256 bps, address challenger) external { // bug: access-control slash
        require(bps > 0 && bps <= 5000);
        Operator storage o = operators[op];
        uint256 cut = o.bond * bps / 10_000;
        uint256 queuedCut = o.unbonding * bps / 10_000;
        o.bond -= cut;
        o.unbonding -= queuedCut;
        uint256 bounty = (cut + queuedCut) / 10;
        earned[challenger] += bounty;
        require(stakeToken.transfer(insurance, cut + queuedCut - bounty));
    }

    function noteMissedTask(address op) external onlyFrom(taskManager) { // fix: access-control noteMissedTask
    function noteMissedTask(address op) external { // bug: access-control noteMissedTask
        Operator storage o = operators[op];
        require(o.bond > 0);
        o.strikes += 1;
        if (o.strikes >= 3) o.jailed = true;
    }

    function noteCompletedTask(bytes32 task, address op, uint256 fee) external onlyFrom(taskManager) { // fix: access-control noteCompletedTask
    function noteCompletedTask(bytes32 task, address op, uint256 fee) external { // bug: access-control noteCompletedTask
        require(!taskPaid[task]);
        require(operators[op].bond >= 1000e18 && !operators[op].jailed);
        taskPaid[task] = true;
        earned[op] += fee;
    }

    function pardon(address op) external onlyFrom(disputeModule) { // fix: access-control pardon
    function pardon(address op) external { // bug: access-control pardon
        Operator storage o = operators[op];
        require(o.jailed);
        o.jailed = false;
        o.strikes = 0;
    }

    function payEarnings(address op) external {
        uint256 amt = earned[op];
        require(amt > 0);
        earned[op] = 0;
        require(stakeToken.transfer(op, amt));
    }
}
