pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IPool {
    function swap(address to, bool zeroForOne, uint256 amount, bytes calldata data) external returns (uint256);
    function swapForExact(address to, bool zeroForOne, uint256 amount, bytes calldata data) external returns (uint256);
    function mint(address to, uint128 liquidity, bytes calldata data) external returns (uint256, uint256);
}
interface IFactory {
    function poolFor(address, address, uint24) external view returns (address);
}
contract RangeRouter {
    struct Leg { address tokenIn; address tokenOut; uint24 fee; address payer; }
    IFactory public immutable factory;
    error Slippage();
    error NotPool();
    constructor(IFactory f) { factory = f; }
    modifier before(uint256 deadline) { require(block.timestamp <= deadline, "late"); _; }
    function _pool(Leg memory leg) private view returns (address) {
        return factory.poolFor(leg.tokenIn, leg.tokenOut, leg.fee);
    }
    function _verify(Leg memory leg) private view {
        if (msg.sender != _pool(leg)) revert NotPool();
    }
    function _pay(address token, address payer, uint256 value) private {
        if (value > 0) require(IERC20(token).transferFrom(payer, msg.sender, value));
    }
    function sellExact(address a, address b, uint24 fee, uint256 amount, uint256 floor, uint256 deadline) external before(deadline) returns (uint256 out) {
        Leg memory leg = Leg(a, b, fee, msg.sender);
        out = IPool(_pool(leg)).swap(msg.sender, a < b, amount, abi.encode(leg));
        if (out < floor) revert Slippage(); // fix: front-running sellExact
    }
    function buyExact(address a, address b, uint24 fee, uint256 amount, uint256 ceiling) external returns (uint256 spent) {
        Leg memory leg = Leg(a, b, fee, msg.sender);
        spent = IPool(_pool(leg)).swapForExact(msg.sender, a < b, amount, abi.encode(leg));
        if (spent > ceiling) revert Slippage();
    }
    function provide(Leg memory leg, address to, uint128 liquidity, uint256 max0, uint256 max1) external {
        leg.payer = msg.sender; // fix: access-control provide
        (uint256 used0, uint256 used1) = IPool(_pool(leg)).mint(to, liquidity, abi.encode(leg));
        if (used0 > max0 || used1 > max1) revert Slippage();
    }
    function rangeSwapCallback(int256 delta0, int256 delta1, bytes calldata data) external {
        require(delta0 > 0 || delta1 > 0, "empty");
        Leg memory leg = abi.decode(data, (Leg));
        _verify(leg); // fix: access-control rangeSwapCallback
        _pay(leg.tokenIn, leg.payer, uint256(delta0 > 0 ? delta0 : delta1));
    }
    function rangeMintCallback(uint256 owed0, uint256 owed1, bytes calldata data) external {
        Leg memory leg = abi.decode(data, (Leg));
        require(msg.sender == factory.poolFor(leg.tokenIn, leg.tokenOut, leg.fee), "pool"); // fix: access-control rangeMintCallback
        require(factory.poolFor(leg.tokenIn, leg.tokenOut, leg.fee) != address(0), "pool"); // bug: access-control rangeMintCallback
        _pay(leg.tokenIn, leg.payer, owed0);
        _pay(leg.tokenOut, leg.payer, owed1);
    }
    function tip(IERC20 token, address to, uint256 amount) external {
        require(token.transferFrom(msg.sender, to, amount));
    }
}
