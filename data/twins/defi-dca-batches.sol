pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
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

interface ISolidlyRouter {
    struct Route { address from; address to; bool stable; }
    function getAmountOut(uint256 amountIn, address from, address to) external view returns (uint256);
    function swapExactTokensForTokens(uint256 amountIn, uint256 minOut, Route[] calldata routes, address to, uint256 deadline) external returns (uint256[] memory);
}

interface IMedian {
    function read() external view returns (uint256);
}

contract DcaBatches {
    using SafeERC20 for IERC20;
    struct Plan { address user; uint96 rate; uint32 first; uint32 last; }
    ISolidlyRouter public router;
    IMedian public median;
    IERC20 public src;
    IERC20 public dst;
    Plan[] public plans;
    uint32 public round;
    uint256 public runRate;
    uint256 public nextRun;
    mapping(uint32 => uint256) public ending;
    mapping(uint32 => uint256[]) internal endingPlans;
    mapping(uint32 => uint256) public cumulative;
    constructor(ISolidlyRouter r, IMedian m, IERC20 s, IERC20 d) {
        (router, median, src, dst) = (r, m, s, d);
    }
    function _swap(IERC20 a, IERC20 b, uint256 amt, uint256 least) internal returns (uint256) {
        ISolidlyRouter.Route[] memory hops = new ISolidlyRouter.Route[](1);
        hops[0] = ISolidlyRouter.Route(address(a), address(b), false);
        a.forceApprove(address(router), amt);
        return router.swapExactTokensForTokens(amt, least, hops, address(this), block.timestamp)[1];
    }
    function start(uint96 rate, uint32 rounds) external {
        require(rounds > 0 && rate > 0);
        uint256 upfront = uint256(rate) * rounds; // fix: arithmetic start
        uint256 upfront; // bug: arithmetic start
        unchecked { // bug: arithmetic start
            upfront = rate * rounds; // bug: arithmetic start
        } // bug: arithmetic start
        src.safeTransferFrom(msg.sender, address(this), upfront);
        endingPlans[round + rounds].push(plans.length);
        plans.push(Plan(msg.sender, rate, round, round + rounds));
        runRate += rate;
        ending[round + rounds] += rate;
    }
    function execute() external {
        require(block.timestamp >= nextRun && cumulative[round + 1] == 0);
        uint256 least = runRate * median.read() / 1e18; // fix: front-running execute
        uint256 least = router.getAmountOut(runRate, address(src), address(dst)); // bug: front-running execute
        uint256 got = _swap(src, dst, runRate, least * 99 / 100);
        cumulative[round + 1] = cumulative[round] + got * 1e18 / runRate;
    }
    function _expiring(uint32 r) internal view returns (uint256 sum) {
        sum = ending[r]; // fix: denial-of-service advance
        uint256[] memory ids = endingPlans[r]; // bug: denial-of-service advance
        for (uint256 i; i < ids.length; i++) sum += plans[ids[i]].rate; // bug: denial-of-service advance
    }
    function advance() external {
        require(cumulative[round + 1] != 0);
        round++;
        nextRun = block.timestamp + 1 days;
        runRate -= _expiring(round);
    }
    function _close(uint256 id) internal returns (uint256 bought, uint256 unspent) {
        Plan memory p = plans[id];
        require(p.user == msg.sender && cumulative[round + 1] == 0);
        delete plans[id];
        uint32 upTo = p.last < round ? p.last : round;
        bought = p.rate * (cumulative[upTo] - cumulative[p.first]) / 1e18;
        if (p.last > round) {
            unspent = uint256(p.rate) * (p.last - round);
            runRate -= p.rate;
            ending[p.last] -= p.rate;
        }
    }
    function stop(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length; i++) {
            (uint256 bought, uint256 unspent) = _close(ids[i]);
            dst.safeTransfer(msg.sender, bought);
            src.safeTransfer(msg.sender, unspent);
        }
    }
    function finishNow(uint256 id, uint256 least) external { // fix: front-running finishNow
    function finishNow(uint256 id) external { // bug: front-running finishNow
        (uint256 bought, uint256 unspent) = _close(id);
        if (unspent > 0) bought += _swap(src, dst, unspent, least); // fix: front-running finishNow
        if (unspent > 0) bought += _swap(src, dst, unspent, 0); // bug: front-running finishNow
        dst.safeTransfer(msg.sender, bought);
    }
    function unwind(uint256 id, uint256 least) external {
        (uint256 bought, uint256 unspent) = _close(id);
        unspent += _swap(dst, src, bought, 0);
        require(unspent >= least);
        src.safeTransfer(msg.sender, unspent);
    }
}
