pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IPositions {
    struct MintParams { address token0; address token1; uint24 fee; int24 tickLower; int24 tickUpper; uint256 amount0Desired; uint256 amount1Desired; uint256 amount0Min; uint256 amount1Min; address recipient; uint256 deadline; }
    struct IncreaseParams { uint256 tokenId; uint256 amount0Desired; uint256 amount1Desired; uint256 amount0Min; uint256 amount1Min; uint256 deadline; }
    struct DecreaseParams { uint256 tokenId; uint128 liquidity; uint256 amount0Min; uint256 amount1Min; uint256 deadline; }
    function mint(MintParams calldata p) external returns (uint256, uint128, uint256, uint256);
    function increaseLiquidity(IncreaseParams calldata p) external returns (uint128, uint256, uint256);
    function decreaseLiquidity(DecreaseParams calldata p) external returns (uint256, uint256);
    function collect(uint256 tokenId, address to, uint128 max0, uint128 max1) external returns (uint256, uint256);
}

interface IPool {
    function slot0() external view returns (uint160, int24);
    function observe(uint32[] calldata ago) external view returns (int56[] memory);
}

contract RangeManager {
    struct Range { address holder; uint128 liquidity; }
    IPositions immutable npm;
    IPool immutable pool;
    IERC20 immutable token0;
    IERC20 immutable token1;
    address public keeper = msg.sender;
    mapping(uint256 => Range) public ranges;
    modifier onlyHolder(uint256 id) {
        require(ranges[id].holder == msg.sender);
        _;
    }
    constructor(IPositions n, IPool p, IERC20 a, IERC20 b) {
        npm = n;
        pool = p;
        token0 = a;
        token1 = b;
        a.approve(address(n), type(uint256).max);
        b.approve(address(n), type(uint256).max);
    }
    function _pull(uint256 a, uint256 b) private {
        require(token0.transferFrom(msg.sender, address(this), a));
        require(token1.transferFrom(msg.sender, address(this), b));
    }
    function _refund(address to) private {
        require(token0.transfer(to, token0.balanceOf(address(this))));
        require(token1.transfer(to, token1.balanceOf(address(this))));
    }
    function _requireCalm() private view {
        uint32[] memory ago = new uint32[](2);
        ago[0] = 1800;
        int56[] memory acc = pool.observe(ago);
        (, int24 tick) = pool.slot0();
        int56 gap = tick - (acc[1] - acc[0]) / 1800;
        require(gap < 30 && gap > -30);
    }
    function open(int24 lower, int24 upper, uint256[2] calldata amts, uint256[2] calldata mins) external returns (uint256 id) { // fix: front-running open
    function open(int24 lower, int24 upper, uint256[2] calldata amts) external returns (uint256 id) { // bug: front-running open
        _pull(amts[0], amts[1]);
        IPositions.MintParams memory p;
        (p.token0, p.token1, p.fee) = (address(token0), address(token1), 3000);
        (p.tickLower, p.tickUpper) = (lower, upper);
        (p.amount0Desired, p.amount1Desired) = (amts[0], amts[1]);
        (p.amount0Min, p.amount1Min) = (mins[0], mins[1]); // fix: front-running open
        p.recipient = address(this);
        p.deadline = block.timestamp;
        uint128 liq;
        (id, liq,,) = npm.mint(p);
        ranges[id] = Range(msg.sender, liq);
        _refund(msg.sender);
    }
    function topUp(uint256 id, uint256 a, uint256 b, uint128 minLiquidity) external onlyHolder(id) {
        _pull(a, b);
        (uint128 liq,,) = npm.increaseLiquidity(IPositions.IncreaseParams(id, a, b, 0, 0, block.timestamp));
        require(liq >= minLiquidity);
        ranges[id].liquidity += liq;
        _refund(msg.sender);
    }
    function compound(uint256 id) external {
        require(msg.sender == keeper);
        _requireCalm(); // fix: front-running compound
        (uint256 a, uint256 b) = npm.collect(id, address(this), type(uint128).max, type(uint128).max);
        (uint128 liq,,) = npm.increaseLiquidity(IPositions.IncreaseParams({tokenId: id, amount0Desired: a, amount1Desired: b, amount0Min: 0, amount1Min: 0, deadline: block.timestamp}));
        ranges[id].liquidity += liq;
        _refund(ranges[id].holder);
    }
    function trim(uint256 id, uint128 liq, uint256 min0, uint256 min1) external onlyHolder(id) { // fix: front-running trim
    function trim(uint256 id, uint128 liq) external onlyHolder(id) { // bug: front-running trim
        ranges[id].liquidity -= liq;
        npm.decreaseLiquidity(IPositions.DecreaseParams({
            tokenId: id,
            liquidity: liq,
            amount0Min: min0, // fix: front-running trim
            amount1Min: min1, // fix: front-running trim
            amount0Min: 0, // bug: front-running trim
            amount1Min: 0, // bug: front-running trim
            deadline: block.timestamp
        }));
        npm.collect(id, msg.sender, type(uint128).max, type(uint128).max);
    }
    function _unwind(uint256 id, uint256 min0, uint256 min1) private {
        Range memory r = ranges[id];
        delete ranges[id];
        npm.decreaseLiquidity(IPositions.DecreaseParams(id, r.liquidity, min0, min1, block.timestamp));
        npm.collect(id, r.holder, type(uint128).max, type(uint128).max);
    }
    function close(uint256 id, uint256 min0, uint256 min1) external onlyHolder(id) {
        _unwind(id, min0, min1);
    }
    function retire(uint256 id, uint256 min0, uint256 min1) external { // fix: front-running retire
    function retire(uint256 id) external { // bug: front-running retire
        require(msg.sender == keeper);
        _unwind(id, min0, min1); // fix: front-running retire
        _unwind(id, 0, 0); // bug: front-running retire
    }
    function takeFees(uint256 id) external onlyHolder(id) {
        npm.collect(id, msg.sender, type(uint128).max, type(uint128).max);
    }
}
