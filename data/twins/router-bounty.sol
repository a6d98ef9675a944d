pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface ICToken {
    function underlying() external view returns (IERC20);
    function liquidate(address borrower, uint256 repay, address collateral) external returns (uint256);
    function redeem(uint256) external returns (uint256);
    function mint(uint256) external returns (uint256);
}
interface IController { function isMarket(address) external view returns (bool); }
interface ISwap { function sell(IERC20 a, IERC20 b, uint256 amount, uint256 min) external returns (uint256); }
interface IPrices { function convert(IERC20 a, IERC20 b, uint256 amount) external view returns (uint256); }
contract BackstopDesk {
    IController immutable controller;
    ISwap immutable venue;
    IPrices immutable oracle;
    IERC20 immutable base;
    address immutable treasury = msg.sender;
    mapping(address => bool) public operator;
    constructor(IController c, ISwap v, IPrices o, IERC20 b) { controller = c; venue = v; oracle = o; base = b; }
    modifier listed(ICToken m) { require(controller.isMarket(address(m)), "market"); _; }
    function setOperator(address who, bool on) external { require(msg.sender == treasury); operator[who] = on; }
    function _dump(IERC20 token, uint256 amount, uint256 min) private returns (uint256) {
        token.approve(address(venue), amount);
        return venue.sell(token, base, amount, min);
    }
    function absorb(ICToken debt, ICToken seized, address borrower, uint256 repay)
        external
        listed(debt) // fix: access-control absorb
        listed(seized)
    {
        base.approve(address(debt), repay);
        seized.redeem(debt.liquidate(borrower, repay, address(seized)));
    }
    function dispose(ICToken m) external listed(m) {
        IERC20 token = m.underlying();
        uint256 amount = token.balanceOf(address(this));
        uint256 min;
        min = oracle.convert(token, base, amount) * 985 / 1000; // fix: front-running dispose
        _dump(token, amount, min);
    }
    function disposeMany(IERC20[] calldata tokens, uint256[] calldata mins) external {
        require(operator[msg.sender], "operator");
        for (uint256 i; i < tokens.length; i++) {
            _dump(tokens[i], tokens[i].balanceOf(address(this)), mins[i]); // fix: front-running disposeMany
            _dump(tokens[i], tokens[i].balanceOf(address(this)), 0); // bug: front-running disposeMany
        }
    }
    function disposeOffchain(IERC20 token, address target, bytes calldata quote, uint256 min) external {
        require(operator[msg.sender], "operator"); // fix: access-control disposeOffchain
        require(msg.sender == tx.origin, "operator"); // bug: access-control disposeOffchain
        uint256 start = base.balanceOf(address(this));
        token.approve(target, token.balanceOf(address(this)));
        (bool ok, ) = target.call(quote);
        require(ok && base.balanceOf(address(this)) >= start + min, "quote");
        token.approve(target, 0);
    }
    function refreshApproval(ICToken m) external listed(m) { m.underlying().approve(address(m), type(uint256).max); }
    function repatriate(uint256 amount) external {
        require(operator[msg.sender], "operator");
        require(base.transfer(treasury, amount));
    }
}
