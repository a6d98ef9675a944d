pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IFactory {
    function getPool(address a, address b, uint24 fee) external view returns (address);
}

interface IPool {
    function token0() external view returns (address);
    function token1() external view returns (address);
    function fee() external view returns (uint24);
    function trade(address to, bool zeroForOne, uint256 amountIn, bytes calldata data) external returns (uint256);
    function provide(address to, uint256 units, bytes calldata data) external returns (uint256, uint256);
}

library SafeERC20 {

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

contract Periphery {
    using SafeERC20 for IERC20;
    struct Callback { address tokenA; address tokenB; uint24 fee; address payer; }
    struct ExactIn { address tokenIn; address tokenOut; uint24 fee; address recipient; uint256 amountIn; uint256 minOut; }
    IFactory public immutable factory;

    constructor(IFactory _factory) {
        factory = _factory;
    }

    function exactInput(ExactIn calldata p) external returns (uint256 out) {
        out = _trade(p, msg.sender);
    }

    function exactInputFor(ExactIn calldata p, bytes calldata context) external returns (uint256 out) {
        address payer = context.length == 0 ? msg.sender : abi.decode(context, (address));
        require(payer == msg.sender); // fix: access-control exactInputFor
        out = _trade(p, payer);
    }

    function addUnits(Callback memory key, uint256 units, uint256 max0, uint256 max1, address to) external {
        key.payer = msg.sender; // fix: access-control addUnits
        IPool pool = IPool(factory.getPool(key.tokenA, key.tokenB, key.fee));
        (uint256 used0, uint256 used1) = pool.provide(to, units, abi.encode(key));
        require(used0 <= max0 && used1 <= max1);
    }

    function tradeCallback(uint256 owed, bytes calldata data) external {
        Callback memory c = abi.decode(data, (Callback));
        require(owed > 0);
        _verifyCallback(c); // fix: access-control tradeCallback
        _pay(c.tokenA, c.payer, msg.sender, owed);
    }

    function provideCallback(uint256 owed0, uint256 owed1, bytes calldata data) external {
        Callback memory c = abi.decode(data, (Callback));
        IPool pool = IPool(msg.sender);
        require(factory.getPool(pool.token0(), pool.token1(), pool.fee()) == msg.sender); // fix: access-control provideCallback
        require(pool.token0() == c.tokenA && pool.token1() == c.tokenB && pool.fee() == c.fee);
        if (owed0 > 0) _pay(c.tokenA, c.payer, msg.sender, owed0);
        if (owed1 > 0) _pay(c.tokenB, c.payer, msg.sender, owed1);
    }

    function pull(address token, address to, uint256 value) external {
        _pay(token, msg.sender, to, value);
    }

    function multicall(bytes[] calldata data) external returns (bytes[] memory results) {
        results = new bytes[](data.length);
        for (uint256 i = 0; i < data.length; i++) {
            (bool success, bytes memory result) = address(this).delegatecall(data[i]);
            require(success);
            results[i] = result;
        }
    }

    function _trade(ExactIn calldata p, address payer) private returns (uint256 out) {
        IPool pool = IPool(factory.getPool(p.tokenIn, p.tokenOut, p.fee));
        bytes memory data = abi.encode(Callback(p.tokenIn, p.tokenOut, p.fee, payer));
        out = pool.trade(p.recipient, p.tokenIn < p.tokenOut, p.amountIn, data);
        require(out >= p.minOut);
    }

    function _verifyCallback(Callback memory c) private view {
        require(msg.sender == factory.getPool(c.tokenA, c.tokenB, c.fee));
    }

    function _pay(address token, address payer, address to, uint256 value) private {
        IERC20(token).safeTransferFrom(payer, to, value);
    }
}
