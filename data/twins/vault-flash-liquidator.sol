pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IRouterV3 {
    struct Params { address tokenIn; address tokenOut; uint24 fee; address recipient; uint256 deadline; uint256 amountIn; uint256 amountOutMinimum; uint160 sqrtPriceLimitX96; }
    function exactInputSingle(Params calldata p) external returns (uint256);
}
interface IMarket { function liquidate(address who, uint256 repay) external returns (uint256); }
interface ILender { function flashLoan(address receiver, address token, uint256 n, bytes calldata data) external; }
interface IQuote { function valueOf(address token, uint256 n) external view returns (uint256); }
contract FlashLiquidator {
    IRouterV3 immutable router;
    ILender immutable lender;
    IQuote immutable oracle;
    IERC20 immutable cash;
    address immutable treasury;
    mapping(address => bool) public bots;
    error Denied();
    constructor(IRouterV3 r, ILender l, IQuote o, IERC20 c) { router = r; lender = l; oracle = o; cash = c; treasury = msg.sender; }
    function setBot(address b, bool on) external {
        if (msg.sender != treasury) revert Denied();
        bots[b] = on;
    }
    function start(uint256 n, bytes calldata data) external {
        _checkBot();
        lender.flashLoan(address(this), address(cash), n, data);
    }
    function onFlashLoan(address initiator, address, uint256 n, uint256 fee, bytes calldata data) external returns (bool) {
        if (msg.sender != address(lender)) revert Denied();
        if (initiator != address(this)) revert Denied(); // fix: access-control onFlashLoan
        (address market, address who, address coll) = abi.decode(data, (address, address, address));
        cash.approve(market, n);
        uint256 seized = IMarket(market).liquidate(who, n);
        if (seized > 0) _sell(coll, seized, oracle.valueOf(coll, seized) * 98 / 100);
        cash.approve(address(lender), n + fee);
        return true;
    }
    function liquidateDirect(IMarket market, address who, address coll, uint256 n) external {
        _checkBot();
        cash.approve(address(market), n);
        uint256 seized = market.liquidate(who, n);
        _sell(coll, seized, oracle.valueOf(coll, seized) * 99 / 100); // fix: front-running liquidateDirect
        _sell(coll, seized, 0); // bug: front-running liquidateDirect
    }
    function unwindInventory(address token) external {
        uint256 held = IERC20(token).balanceOf(address(this));
        _checkBot();
        IERC20(token).approve(address(router), held);
        router.exactInputSingle(IRouterV3.Params({
            tokenIn: token, tokenOut: address(cash), fee: 500, recipient: treasury,
            deadline: block.timestamp, amountIn: held,
            amountOutMinimum: oracle.valueOf(token, held) * 9900 / 10000, // fix: front-running unwindInventory
            amountOutMinimum: 0, // bug: front-running unwindInventory
            sqrtPriceLimitX96: 0
        }));
    }
    function route(address target, bytes calldata data) external returns (bytes memory) {
        _checkBot(); // fix: access-control route
        (bool ok, bytes memory ret) = target.call(data);
        require(ok, "route");
        return ret;
    }
    function remit() external {
        require(cash.transfer(treasury, cash.balanceOf(address(this))));
    }
    function _checkBot() internal view { if (!bots[msg.sender]) revert Denied(); }
    function _sell(address token, uint256 n, uint256 least) internal {
        IERC20(token).approve(address(router), n);
        router.exactInputSingle(IRouterV3.Params(token, address(cash), 3000, address(this), block.timestamp, n, least, 0));
    }
}
