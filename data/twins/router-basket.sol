pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IRoute { function swap(IERC20 from, IERC20 to, uint256 amount, uint256 minOut) external returns (uint256); }
interface IBasket {
    function parts() external view returns (IERC20[] memory);
    function issue(uint256[] calldata amounts, address to) external returns (uint256);
    function unwrap(uint256 shares) external returns (uint256[] memory);
}
contract BasketZapper {
    IRoute immutable route;
    IERC20 immutable usd;
    address immutable team = msg.sender;
    mapping(IBasket => bool) public known;
    mapping(address => uint256) public referral;
    constructor(IRoute r, IERC20 u) { route = r; usd = u; }
    function addBasket(IBasket b) external { require(msg.sender == team); known[b] = true; }
    function _swap(IERC20 a, IERC20 b, uint256 amount) internal returns (uint256) {
        a.approve(address(route), amount);
        return route.swap(a, b, amount, 0);
    }
    function _build(IBasket b, uint256 cash, address to) internal returns (uint256) {
        IERC20[] memory parts = b.parts();
        uint256[] memory got = new uint256[](parts.length);
        for (uint256 i; i < parts.length; i++) {
            got[i] = _swap(usd, parts[i], cash / parts.length);
            parts[i].approve(address(b), got[i]);
        }
        return b.issue(got, to);
    }
    function _melt(IBasket b, uint256 shares) internal returns (uint256 cash) {
        require(IERC20(address(b)).transferFrom(msg.sender, address(this), shares));
        IERC20[] memory parts = b.parts();
        uint256[] memory got = b.unwrap(shares);
        for (uint256 i; i < parts.length; i++) cash += _swap(parts[i], usd, got[i]);
    }
    function buy(IBasket b, uint256 cash, uint256 minShares, address referrer) external {
        require(known[b], "basket");
        require(usd.transferFrom(msg.sender, address(this), cash));
        referral[referrer] += cash / 500;
        uint256 shares = _build(b, cash - cash / 500, msg.sender);
        require(shares >= minShares, "shares"); // fix: front-running buy
    }
    function sell(IBasket b, uint256 shares, uint256 minCash) external {
        require(known[b], "basket"); // fix: access-control sell
        uint256 cash = _melt(b, shares);
        require(cash >= minCash, "cash");
        require(usd.transfer(msg.sender, cash));
    }
    function roll(IBasket a, IBasket b, uint256 shares, uint256 minShares) external returns (uint256 out) {
        require(known[a] && known[b], "basket");
        out = _build(b, _melt(a, shares), msg.sender);
        require(out >= minShares, "shares"); // fix: front-running roll
    }
    function payReferrer(address who) external {
        uint256 v = referral[who];
        referral[who] = 0;
        require(usd.transfer(who, v));
    }
    function sweepDust(IERC20 token, address to) external {
        require(token != usd || msg.sender == team, "team"); // fix: access-control sweepDust
        require(token.transfer(to, token.balanceOf(address(this))));
    }
}
