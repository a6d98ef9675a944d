pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IRangePool {
    function slot0() external view returns (uint160 sqrtPrice, int24 tick);
    function meanTick(uint32 window) external view returns (int24);
    function mint(int24 lower, int24 upper, uint128 liquidity) external;
    function burn(int24 lower, int24 upper, uint128 liquidity) external returns (uint256, uint256);
    function swap(bool zeroForOne, int256 amount, uint160 priceLimit) external returns (int256, int256);
    function collectFees(int24 lower, int24 upper) external;
}
contract BandKeeper {
    IRangePool public immutable pool;
    IERC20 public immutable t0;
    IERC20 public immutable t1;
    address public immutable strategist = msg.sender;
    int24 public lower;
    int24 public upper;
    uint128 public liquidity;
    uint256 public lastMove;
    constructor(IRangePool p, IERC20 a, IERC20 b) { pool = p; t0 = a; t1 = b; }
    modifier onlyStrategist() { require(msg.sender == strategist, "strategist"); _; }
    function _calm() internal view {
        (, int24 tick) = pool.slot0();
        int24 gap = tick - pool.meanTick(1800);
        require(gap < 40 && gap > -40, "volatile");
    }
    function recentre() external {
        require(block.timestamp >= lastMove + 12 hours, "cooldown");
        _calm(); // fix: front-running recentre
        lastMove = block.timestamp;
        pool.burn(lower, upper, liquidity);
        (, int24 tick) = pool.slot0();
        lower = tick / 60 * 60 - 600;
        upper = lower + 1200;
        pool.mint(lower, upper, liquidity);
    }
    function deepen(uint128 extra) external onlyStrategist {
        _calm();
        liquidity += extra;
        pool.mint(lower, upper, extra);
    }
    function level(bool zeroForOne, int256 amount, uint160 limit) external onlyStrategist {
        pool.swap(zeroForOne, amount, limit); // fix: front-running level
        pool.swap(zeroForOne, amount, zeroForOne ? 1 : type(uint160).max); // bug: front-running level
    }
    function mintCallback(uint256 owed0, uint256 owed1) external {
        require(msg.sender == address(pool)); // fix: access-control mintCallback
        if (owed0 > 0) require(t0.transfer(msg.sender, owed0));
        if (owed1 > 0) require(t1.transfer(msg.sender, owed1));
    }
    function swapCallback(int256 d0, int256 d1, bytes calldata data) external {
        address expected = address(pool); // fix: access-control swapCallback
        address expected = abi.decode(data, (address)); // bug: access-control swapCallback
        require(msg.sender == expected, "pool");
        if (d0 > 0) require(t0.transfer(msg.sender, uint256(d0)));
        else require(t1.transfer(msg.sender, uint256(d1)));
    }
    function poke() external { pool.collectFees(lower, upper); }
    function retire(uint256 min0, uint256 min1) external onlyStrategist {
        (uint256 a, uint256 b) = pool.burn(lower, upper, liquidity);
        require(a >= min0 && b >= min1, "amounts");
        liquidity = 0;
        require(t0.transfer(strategist, a) && t1.transfer(strategist, b));
    }
}
