pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

interface IYieldSource {
    function exchangeRate() external view returns (uint256);
}

contract YieldSplitter {
    struct Holder {
        uint256 principal;
        uint256 yieldUnits;
        uint256 index;
        uint256 interest;
    }
    IERC20 public wrapper;
    IYieldSource public source;
    address public factory;
    address public router;
    uint256 public maturity;
    uint256 public storedIndex;
    uint256 public protocolFees;
    mapping(address => Holder) public holders;

    modifier viaRouter() {
        require(msg.sender == router);
        _;
    }

    constructor(IERC20 w, IYieldSource s, uint256 m) {
        wrapper = w;
        source = s;
        maturity = m;
        factory = msg.sender;
        storedIndex = s.exchangeRate();
    }

    function linkRouter(address r) external {
        if (router != address(0)) revert();
        if (msg.sender != factory) revert(); // fix: access-control linkRouter
        router = r;
    }

    function accrue(address who) public {
        uint256 rate = source.exchangeRate();
        if (rate > storedIndex && block.timestamp < maturity) storedIndex = rate;
        Holder storage h = holders[who];
        if (h.index != 0) h.interest += h.yieldUnits * (storedIndex - h.index) * 1e18 / (storedIndex * h.index);
        h.index = storedIndex;
    }

    function strip(address to, uint256 wad) external {
        require(block.timestamp < maturity);
        accrue(to);
        require(wrapper.transferFrom(msg.sender, address(this), wad));
        uint256 face = wad * storedIndex / 1e18;
        holders[to].principal += face;
        holders[to].yieldUnits += face;
    }

    function recombine(address from, address to, uint256 face) external viaRouter returns (uint256 wad) { // fix: access-control recombine
    function recombine(address from, address to, uint256 face) external returns (uint256 wad) { // bug: access-control recombine
        require(block.timestamp < maturity);
        accrue(from);
        holders[from].principal -= face;
        holders[from].yieldUnits -= face;
        wad = face * 1e18 / storedIndex;
        require(wrapper.transfer(to, wad));
    }

    function shiftYield(address from, address to, uint256 face) external viaRouter { // fix: access-control shiftYield
    function shiftYield(address from, address to, uint256 face) external { // bug: access-control shiftYield
        require(from != to && face > 0);
        accrue(from);
        accrue(to);
        holders[from].yieldUnits -= face;
        holders[to].yieldUnits += face;
    }

    function payInterest(address who) external returns (uint256 net) {
        accrue(who);
        uint256 gross = holders[who].interest;
        holders[who].interest = 0;
        net = gross * 97 / 100;
        protocolFees += gross - net;
        require(wrapper.transfer(who, net));
    }

    function redeemMatured(address who) external {
        require(block.timestamp >= maturity);
        uint256 wad = holders[who].principal * 1e18 / storedIndex;
        holders[who].principal = 0;
        require(wrapper.transfer(who, wad));
    }

    function pullProtocolFees() external returns (uint256 wad) {
        require(msg.sender == factory); // fix: access-control pullProtocolFees
        wad = protocolFees;
        protocolFees = 0;
        require(wrapper.transfer(msg.sender, wad));
    }

    function matureNow() external {
        require(msg.sender == factory); // fix: access-control matureNow
        require(block.timestamp < maturity);
        accrue(address(0));
        maturity = block.timestamp;
    }
}
