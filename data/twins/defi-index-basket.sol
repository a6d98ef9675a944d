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

interface IExchange {
    function sell(address tokenIn, address tokenOut, uint256 amountIn, uint256 minOut) external returns (uint256);
    function buy(address tokenIn, address tokenOut, uint256 amountOut, uint256 maxIn) external returns (uint256);
    function quoteSell(address tokenIn, address tokenOut, uint256 amountIn) external view returns (uint256);
}

interface IPriceBook {
    function price(address token) external view returns (uint256);
}

contract IndexBasket is Ownable, ReentrancyGuard {
    using SafeERC20 for IERC20;
    struct Leg { address token; uint256 units; }
    Leg[] public legs;
    IExchange public immutable exchange;
    IPriceBook public immutable book;
    address public immutable usd;
    uint256 public supply;
    mapping(address => uint256) public held;
    constructor(IExchange e, IPriceBook b, address u) {
        exchange = e;
        book = b;
        usd = u;
        IERC20(u).forceApprove(address(e), type(uint256).max);
    }
    function addLeg(address token, uint256 units) external onlyOwner {
        require(supply == 0);
        legs.push(Leg(token, units));
        IERC20(token).forceApprove(address(exchange), type(uint256).max);
    }
    function _acquire(uint256 qty) internal returns (uint256 spent) {
        for (uint256 i; i < legs.length; ++i) {
            spent += exchange.buy(usd, legs[i].token, legs[i].units * qty / 1e18 + 1, type(uint256).max);
        }
        supply += qty;
        held[msg.sender] += qty;
    }
    function issueExact(uint256 qty, uint256 budget) external nonReentrant {
        IERC20(usd).safeTransferFrom(msg.sender, address(this), budget);
        uint256 spent = _acquire(qty);
        require(spent <= budget);
        IERC20(usd).safeTransfer(msg.sender, budget - spent);
    }
    function issueOnAccount(uint256 qty, uint256 maxSpend) external nonReentrant { // fix: front-running issueOnAccount
    function issueOnAccount(uint256 qty) external nonReentrant { // bug: front-running issueOnAccount
        uint256 spent = _acquire(qty);
        uint256 fee = spent * 15 / 10_000;
        require(spent + fee <= maxSpend); // fix: front-running issueOnAccount
        IERC20(usd).safeTransferFrom(msg.sender, address(this), spent + fee);
    }
    function redeemToUsd(uint256 qty, uint256[] calldata mins) external nonReentrant { // fix: front-running redeemToUsd
    function redeemToUsd(uint256 qty) external nonReentrant { // bug: front-running redeemToUsd
        held[msg.sender] -= qty;
        supply -= qty;
        uint256 proceeds;
        for (uint256 i; i < legs.length; ++i) {
            uint256 amount = legs[i].units * qty / 1e18;
            proceeds += exchange.sell(legs[i].token, usd, amount, mins[i]); // fix: front-running redeemToUsd
            proceeds += exchange.sell(legs[i].token, usd, amount, 0); // bug: front-running redeemToUsd
        }
        IERC20(usd).safeTransfer(msg.sender, proceeds);
    }
    function redeemInKind(uint256 qty) external nonReentrant {
        held[msg.sender] -= qty;
        supply -= qty;
        for (uint256 i; i < legs.length; ++i) {
            IERC20(legs[i].token).safeTransfer(msg.sender, legs[i].units * qty / 1e18);
        }
    }
    function _floor(address a, address b, uint256 amount) internal view returns (uint256) {
        uint256 mid = amount * book.price(a) / book.price(b); // fix: front-running reweigh
        uint256 mid = exchange.quoteSell(a, b, amount); // bug: front-running reweigh
        return mid * 9925 / 10_000;
    }
    function reweigh(uint256 from, uint256 to, uint256 units) external onlyOwner {
        Leg storage a = legs[from];
        Leg storage b = legs[to];
        uint256 amount = units * supply / 1e18;
        a.units -= units;
        uint256 got = exchange.sell(a.token, b.token, amount, _floor(a.token, b.token, amount));
        b.units += got * 1e18 / supply;
    }
    function absorbSurplus(uint256 index) external nonReentrant {
        Leg storage leg = legs[index];
        uint256 extra = IERC20(leg.token).balanceOf(address(this)) - leg.units * supply / 1e18;
        uint256 worth = extra * book.price(leg.token) / 1e18;
        require(worth > 100e18);
        exchange.sell(leg.token, usd, extra, worth * 98 / 100); // fix: front-running absorbSurplus
        exchange.sell(leg.token, usd, extra, 0); // bug: front-running absorbSurplus
    }
    function swapLeg(uint256 index, address next, uint256 minUnits) external onlyOwner {
        Leg memory old = legs[index];
        uint256 got = exchange.sell(old.token, next, old.units * supply / 1e18, 0);
        uint256 units = got * 1e18 / supply;
        require(units >= minUnits);
        legs[index] = Leg(next, units);
        IERC20(next).forceApprove(address(exchange), type(uint256).max);
    }
}
