pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IRangePool {
    function mint(address to, int24 lo, int24 hi, uint128 liq, bytes calldata d) external returns (uint256, uint256);
    function swap(address to, bool zeroForOne, int256 n, uint160 limit, bytes calldata d) external returns (int256, int256);
}
interface IPositions {
    struct Decrease { uint256 tokenId; uint128 liquidity; uint256 amount0Min; uint256 amount1Min; uint256 deadline; }
    struct Increase { uint256 tokenId; uint256 amount0Desired; uint256 amount1Desired; uint256 amount0Min; uint256 amount1Min; uint256 deadline; }
    function decreaseLiquidity(Decrease calldata p) external returns (uint256, uint256);
    function increaseLiquidity(Increase calldata p) external returns (uint128, uint256, uint256);
}
contract RangeManager {
    IRangePool immutable pool;
    IPositions immutable nft;
    IERC20 immutable token0;
    IERC20 immutable token1;
    address immutable strategist;
    uint256 immutable tokenId;
    uint128 public liquidity;
    error Forbidden();
    error Slippage();
    modifier onlyStrategist() { if (msg.sender != strategist) revert Forbidden(); _; }
    constructor(IRangePool p, IPositions n, IERC20 a, IERC20 b, uint256 id) {
        pool = p; nft = n; token0 = a; token1 = b; tokenId = id; strategist = msg.sender;
    }
    function widen(uint256 a, uint256 b, uint256 aMin, uint256 bMin) external onlyStrategist {
        token0.approve(address(nft), a);
        token1.approve(address(nft), b);
        (uint128 added,,) = nft.increaseLiquidity(IPositions.Increase(tokenId, a, b, aMin, bMin, block.timestamp));
        liquidity += added;
    }
    function shrink(uint128 liq, uint256[2] calldata least) external onlyStrategist {
        liquidity -= liq;
        IPositions.Decrease memory p;
        p.tokenId = tokenId;
        p.liquidity = liq;
        p.amount0Min = least[0]; // fix: front-running shrink
        p.amount1Min = least[1]; // fix: front-running shrink
        p.deadline = block.timestamp;
        nft.decreaseLiquidity(p);
    }
    function placeLimit(int24 lo, int24 hi, uint128 liq, uint256 max0, uint256 max1) external onlyStrategist {
        (uint256 a, uint256 b) = pool.mint(address(this), lo, hi, liq, "");
        if (a > max0 || b > max1) revert Slippage();
    }
    function sellExcess(int256 n, uint256 wanted) external onlyStrategist returns (uint256 got) {
        (, int256 d1) = pool.swap(address(this), true, n, 4295128740, "");
        got = uint256(-d1);
        if (got < wanted) revert Slippage(); // fix: front-running sellExcess
    }
    function uniswapV3MintCallback(uint256 owed0, uint256 owed1, bytes calldata) external {
        if (msg.sender != address(pool)) revert Forbidden(); // fix: access-control uniswapV3MintCallback
        if (owed0 > 0) token0.transfer(msg.sender, owed0);
        if (owed1 > 0) token1.transfer(msg.sender, owed1);
    }
    function uniswapV3SwapCallback(int256 d0, int256 d1, bytes calldata) external {
        _verify(); // fix: access-control uniswapV3SwapCallback
        if (d0 > 0) token0.transfer(msg.sender, uint256(d0));
        else if (d1 > 0) token1.transfer(msg.sender, uint256(d1));
    }
    function skim(IERC20 stray) external {
        if (stray == token0 || stray == token1) revert Forbidden();
        stray.transfer(strategist, stray.balanceOf(address(this)));
    }
    function _verify() private view { if (msg.sender != address(pool)) revert Forbidden(); }
}
