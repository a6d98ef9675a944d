pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

interface IV3Pool {
    function slot0() external view returns (uint160 sqrtPriceX96, int24 tick);
    function swap(address recipient, bool zeroForOne, int256 amountSpecified, uint160 sqrtPriceLimitX96, bytes calldata data) external returns (int256, int256);
    function mint(address recipient, int24 lower, int24 upper, uint128 amount, bytes calldata data) external returns (uint256, uint256);
    function burn(int24 lower, int24 upper, uint128 amount) external returns (uint256, uint256);
    function collect(address recipient, int24 lower, int24 upper, uint128 max0, uint128 max1) external returns (uint128, uint128);
}

interface ISqrtOracle {
    function sqrtPrice() external view returns (uint160);
}

contract PoolHedger {
    using SafeERC20 for IERC20;
    uint160 constant MIN_SQRT = 4295128740;
    uint160 constant MAX_SQRT = type(uint160).max / 2;
    IV3Pool public immutable pool;
    ISqrtOracle public immutable oracle;
    IERC20 public immutable t0;
    IERC20 public immutable t1;
    address public manager = msg.sender;
    int24 public lower = -600;
    int24 public upper = 600;
    uint128 public liquidity;
    int256 public netDelta;
    constructor(IV3Pool p, ISqrtOracle o, IERC20 a, IERC20 b) {
        pool = p;
        oracle = o;
        t0 = a;
        t1 = b;
    }
    function _onlyManager() internal view {
        require(msg.sender == manager, "M");
    }
    function uniswapV3SwapCallback(int256 d0, int256 d1, bytes calldata) external {
        require(msg.sender == address(pool), "P");
        if (d0 > 0) t0.safeTransfer(msg.sender, uint256(d0));
        if (d1 > 0) t1.safeTransfer(msg.sender, uint256(d1));
    }
    function uniswapV3MintCallback(uint256 owed0, uint256 owed1, bytes calldata) external {
        require(msg.sender == address(pool), "P");
        t0.safeTransfer(msg.sender, owed0);
        t1.safeTransfer(msg.sender, owed1);
    }
    function hedge(int256 target) external {
        _onlyManager();
        int256 gap = netDelta - target;
        bool sell = gap > 0;
        uint160 ref = oracle.sqrtPrice(); // fix: front-running hedge
        (uint160 ref,) = pool.slot0(); // bug: front-running hedge
        uint160 limit = sell ? ref - ref / 200 : ref + ref / 200;
        (int256 d0,) = pool.swap(address(this), sell, gap, limit, "");
        netDelta -= d0;
    }
    function flatten(uint160 limit) external { // fix: front-running flatten
    function flatten() external { // bug: front-running flatten
        _onlyManager();
        bool sell = netDelta > 0;
        uint160 limit = sell ? MIN_SQRT : MAX_SQRT; // bug: front-running flatten
        (int256 d0,) = pool.swap(address(this), sell, netDelta, limit, "");
        netDelta -= d0;
    }
    function sellInventory(int256 amount, uint256 minOut) external {
        _onlyManager();
        require(amount > 0, "A");
        (int256 d0, int256 d1) = pool.swap(address(this), true, amount, MIN_SQRT, "");
        require(uint256(-d1) >= minOut, "S");
        netDelta -= d0;
    }
    function recenter(int24 lo, int24 hi, int24 expectedTick) external { // fix: front-running recenter
    function recenter(int24 lo, int24 hi) external { // bug: front-running recenter
        _onlyManager();
        (, int24 tick) = pool.slot0();
        require(tick >= expectedTick - 10 && tick <= expectedTick + 10, "T"); // fix: front-running recenter
        require(lo < hi && hi - lo < 4000, "R");
        pool.burn(lower, upper, liquidity);
        pool.collect(address(this), lower, upper, type(uint128).max, type(uint128).max);
        (lower, upper) = (lo, hi);
        pool.mint(address(this), lo, hi, liquidity, abi.encode(tick));
    }
    function grow(uint128 amount, uint256 max0, uint256 max1) external {
        _onlyManager();
        liquidity += amount;
        (uint256 paid0, uint256 paid1) = pool.mint(address(this), lower, upper, amount, "");
        require(paid0 <= max0 && paid1 <= max1, "S");
    }
    function reduce(uint128 amount, uint256 min0, uint256 min1) external { // fix: front-running reduce
    function reduce(uint128 amount) external { // bug: front-running reduce
        _onlyManager();
        liquidity -= amount;
        (uint256 a, uint256 b) = pool.burn(lower, upper, amount);
        require(a >= min0 && b >= min1, "S"); // fix: front-running reduce
        require(a + b > 0, "S"); // bug: front-running reduce
        pool.collect(manager, lower, upper, type(uint128).max, type(uint128).max);
    }
    function poke() external {
        if (liquidity > 0) pool.burn(lower, upper, 0);
        pool.collect(address(this), lower, upper, type(uint128).max, type(uint128).max);
    }
}
