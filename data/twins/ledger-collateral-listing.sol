pragma solidity ^0.8.20;

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        require(owner == msg.sender);
    }
}

interface IFeed {
    function price() external view returns (uint256);
}

contract Listings is Ownable {
    struct Market {
        IFeed feed;
        uint256 ltv;
        uint256 index;
        uint256 stamp;
        uint256 rate;
        bool live;
    }

    mapping(address => Market) public markets;
    mapping(address => mapping(address => bool)) public entered;
    mapping(address => bool) public routers;
    address[] public all;
    address public immutable riskCouncil;

    constructor(address _riskCouncil) {
        riskCouncil = _riskCouncil;
    }

    modifier onlyRisk() {
        require(msg.sender == riskCouncil || msg.sender == owner);
        _;
    }

    modifier listed(address asset) {
        require(markets[asset].live);
        _;
    }

    function support(address asset, IFeed feed, uint256 ltv, uint256 rate) external onlyRisk { // fix: access-control support
    function support(address asset, IFeed feed, uint256 ltv, uint256 rate) external { // bug: access-control support
        require(!markets[asset].live && all.length < 64);
        require(ltv <= 0.9e18 && rate < 1e11);
        require(address(feed).code.length != 0);
        Market storage m = markets[asset];
        m.feed = feed;
        m.ltv = ltv;
        m.rate = rate;
        m.index = 1e18;
        m.stamp = block.timestamp;
        m.live = true;
        all.push(asset);
    }

    function sunset(address asset) external onlyRisk listed(asset) { // fix: access-control sunset
    function sunset(address asset) external listed(asset) { // bug: access-control sunset
        accrue(asset);
        markets[asset].ltv = 0;
        markets[asset].live = false;
    }

    function vouch(address router) external {
        require(msg.sender == owner); // fix: access-control vouch
        require(msg.sender == owner || router != address(0)); // bug: access-control vouch
        routers[router] = true;
    }

    function exitFor(address account, address asset) external listed(asset) {
        require(routers[msg.sender] || msg.sender == account); // fix: access-control exitFor
        entered[account][asset] = false;
    }

    function enter(address[] calldata assets) external {
        for (uint256 i; i < assets.length; ++i) {
            require(markets[assets[i]].live);
            entered[msg.sender][assets[i]] = true;
        }
    }

    function accrue(address asset) public {
        Market storage m = markets[asset];
        m.index += m.index * m.rate * (block.timestamp - m.stamp) / 1e18;
        m.stamp = block.timestamp;
    }

    function accrueAll() external {
        for (uint256 i; i < all.length; ++i) {
            accrue(all[i]);
        }
    }
}
