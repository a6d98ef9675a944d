pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function forceApprove(IERC20 token, address spender, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.approve, (spender, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;
    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IAggregator {
    struct Description { address srcToken; address dstToken; address dstReceiver; uint256 amount; uint256 minReturnAmount; uint256 flags; }
    function swap(address executor, Description calldata desc, bytes calldata route) external returns (uint256 returned, uint256 spent);
    function expectedReturn(address src, address dst, uint256 amount) external view returns (uint256);
}

interface IRates {
    function convert(address src, address dst, uint256 amount) external view returns (uint256);
}

contract PayrollDesk is Ownable, ReentrancyGuard {
    using SafeERC20 for IERC20;
    struct Worker { uint128 perSecond; uint64 paidUntil; address payout; }
    IAggregator public aggregator;
    IRates public rates;
    address public executor;
    address public base;
    mapping(address => Worker) public workers;
    mapping(address => bool) public listed;
    mapping(address => uint256) public accrued;
    address[] public roster;
    constructor(IAggregator a, IRates r, address e, address b) {
        (aggregator, rates, executor, base) = (a, r, e, b);
    }
    function hire(address who, uint128 perSecond, address payout) external onlyOwner {
        require(workers[who].paidUntil == 0 && roster.length < 80);
        workers[who] = Worker(perSecond, uint64(block.timestamp), payout);
        listed[payout] = true;
        roster.push(who);
    }
    function _earn(address who) internal returns (uint256 due) {
        Worker storage w = workers[who];
        due = accrued[who] + w.perSecond * (block.timestamp - w.paidUntil);
        accrued[who] = 0;
        w.paidUntil = uint64(block.timestamp);
    }
    function _trade(address src, address dst, address to, uint256 amount, uint256 minReturn) internal returns (uint256 got) {
        IERC20(src).forceApprove(address(aggregator), amount);
        (got,) = aggregator.swap(executor, IAggregator.Description(src, dst, to, amount, minReturn, 0), "");
    }
    function drawAs(address token, uint256 minReturn) external nonReentrant { // fix: front-running drawAs
    function drawAs(address token) external nonReentrant { // bug: front-running drawAs
        require(listed[token]);
        uint256 due = _earn(msg.sender);
        uint256 minReturn = aggregator.expectedReturn(base, token, due) * 995 / 1000; // bug: front-running drawAs
        _trade(base, token, msg.sender, due, minReturn);
    }
    function pushSalary(address who) external nonReentrant {
        Worker memory w = workers[who];
        require(block.timestamp >= w.paidUntil + 30 days);
        uint256 due = _earn(who);
        if (w.payout == base) {
            IERC20(base).safeTransfer(who, due);
        } else {
            _trade(base, w.payout, who, due, rates.convert(base, w.payout, due) * 99 / 100); // fix: front-running pushSalary
            _trade(base, w.payout, who, due, 1); // bug: front-running pushSalary
        }
    }
    function consolidate(address[] calldata tokens) external onlyOwner {
        uint256 worth;
        uint256 start = IERC20(base).balanceOf(address(this));
        for (uint256 i; i < tokens.length; i++) {
            uint256 bal = IERC20(tokens[i]).balanceOf(address(this));
            worth += rates.convert(tokens[i], base, bal);
            _trade(tokens[i], base, address(this), bal, 0);
        }
        require(IERC20(base).balanceOf(address(this)) - start >= worth * 985 / 1000);
    }
    function topUpWith(address token, uint256 amount, uint256 minBase) external nonReentrant {
        require(listed[token] && minBase > 0);
        IERC20(token).safeTransferFrom(msg.sender, address(this), amount);
        uint256 got = _trade(token, base, address(this), amount, 0);
        require(got >= minBase); // fix: front-running topUpWith
        accrued[msg.sender] += got;
    }
    function runPayday() external onlyOwner {
        for (uint256 i; i < roster.length; i++) {
            address who = roster[i];
            uint256 due = _earn(who);
            try IERC20(base).transfer(who, due) returns (bool ok) { // fix: denial-of-service runPayday
                if (!ok) accrued[who] = due; // fix: denial-of-service runPayday
            } catch { // fix: denial-of-service runPayday
                accrued[who] = due; // fix: denial-of-service runPayday
            } // fix: denial-of-service runPayday
            IERC20(base).safeTransfer(who, due); // bug: denial-of-service runPayday
        }
    }
    function checkpointAll() external {
        for (uint256 i; i < roster.length; i++) {
            accrued[roster[i]] = _earn(roster[i]);
        }
    }
    function draw() external nonReentrant {
        IERC20(base).safeTransfer(msg.sender, _earn(msg.sender));
    }
}
