pragma solidity ^0.8.20;

interface IERC20 {
}

interface IMarketToken { function snapshot(address who) external view returns (uint256 supplied, uint256 borrowed); }
interface IPriceBook { function priceOf(address market) external view returns (uint256); }
contract RiskController {
    struct Listing { bool listed; uint256 factor; uint256 cap; uint256 borrows; }
    struct Proposal { uint256 factor; uint256 eta; }
    address public admin;
    IPriceBook public prices;
    uint256 public revision;
    mapping(address => Listing) public listings;
    mapping(address => Proposal) public queued;
    mapping(address => address[]) internal entered;
    mapping(address => mapping(address => bool)) public member;
    function initialize(address a, IPriceBook p) external {
        require(revision == 0, "initialised");
        (admin, prices, revision) = (a, p, 1);
    }
    function initializeV2(IPriceBook p, address[] calldata markets, uint256[] calldata caps) external {
        require(msg.sender == admin && revision == 1, "revision"); // fix: access-control initializeV2
        require(revision >= 1, "revision"); // bug: access-control initializeV2
        revision = 2;
        prices = p;
        for (uint256 i; i < markets.length; i++) {
            listings[markets[i]].listed = true;
            listings[markets[i]].cap = caps[i];
        }
    }
    function queueFactor(address market, uint256 factor) external {
        require(msg.sender == admin, "admin"); // fix: access-control queueFactor
        require(listings[market].listed && factor <= 0.9e18, "factor");
        queued[market] = Proposal(factor, block.timestamp + 1 days);
    }
    function applyFactor(address market) external {
        Proposal memory p = queued[market];
        require(p.eta != 0 && block.timestamp >= p.eta, "eta");
        delete queued[market];
        listings[market].factor = p.factor;
    }
    function enterMarkets(address[] calldata markets) external {
        for (uint256 i; i < markets.length; i++) _enter(markets[i], msg.sender);
    }
    function beforeBorrow(address market, address borrower, uint256 n) external {
        require(msg.sender == market, "market"); // fix: access-control beforeBorrow
        _enter(market, borrower);
        Listing storage l = listings[market];
        l.borrows += n;
        require(l.borrows <= l.cap, "cap");
        (uint256 power, uint256 debt) = liquidity(borrower);
        require(power >= debt + n * prices.priceOf(market), "shortfall");
    }
    function afterRepay(address market, uint256 n) external {
        require(market == msg.sender, "market"); // fix: access-control afterRepay
        Listing storage l = listings[market];
        require(l.listed, "unlisted");
        l.borrows = n > l.borrows ? 0 : l.borrows - n;
    }
    function liquidity(address who) public view returns (uint256 power, uint256 debt) {
        for (uint256 i; i < entered[who].length; i++) {
            address m = entered[who][i];
            (uint256 s, uint256 b) = IMarketToken(m).snapshot(who);
            uint256 p = prices.priceOf(m);
            power += s * p * listings[m].factor / 1e18;
            debt += b * p;
        }
    }
    function _enter(address market, address who) internal {
        require(listings[market].listed, "unlisted");
        if (member[market][who]) return;
        require(entered[who].length < 12, "too many");
        member[market][who] = true;
        entered[who].push(market);
    }
}
