pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract OptionSeriesBook is Ownable {
    struct Series {
        uint256 strike;
        uint256 expiry;
        uint256 settlement;
        uint256 collateral;
        bool voided;
    }
    IERC20 public immutable weth;
    address public pricer;
    address public writerPool;
    Series[] public series;
    mapping(uint256 => mapping(address => uint256)) public longs;

    constructor(IERC20 token, address pricerAddress) {
        weth = token;
        pricer = pricerAddress;
    }

    function connectPool(address pool) external onlyOwner { // fix: access-control connectPool
    function connectPool(address pool) external { // bug: access-control connectPool
        require(writerPool == address(0), "set");
        require(pool != address(0), "zero");
        writerPool = pool;
    }

    function list(uint256 strike, uint256 expiry) external onlyOwner {
        require(expiry > block.timestamp && strike > 0);
        series.push(Series(strike, expiry, 0, 0, false));
    }

    function write(uint256 id, address holder, uint256 size) external {
        Series storage s = series[id];
        require(block.timestamp < s.expiry && !s.voided);
        require(weth.transferFrom(msg.sender, address(this), size));
        s.collateral += size;
        longs[id][holder] += size;
    }

    function issueCovered(uint256 id, address holder, uint256 size) external {
        require(msg.sender == writerPool, "pool"); // fix: access-control issueCovered
        Series storage s = series[id];
        require(block.timestamp < s.expiry && !s.voided);
        require(weth.transferFrom(writerPool, address(this), size));
        s.collateral += size;
        longs[id][holder] += size;
    }

    function fixExpiryPrice(uint256 id, uint256 price) external {
        Series storage s = series[id];
        require(block.timestamp >= s.expiry, "early");
        require(msg.sender == pricer, "pricer"); // fix: access-control fixExpiryPrice
        require(s.settlement == 0 && price > 0, "price");
        s.settlement = price;
    }

    function exerciseFor(uint256 id, address holder) external returns (uint256 payout) {
        Series storage s = series[id];
        require(s.settlement > s.strike && !s.voided);
        payout = longs[id][holder] * (s.settlement - s.strike) / s.settlement;
        longs[id][holder] = 0;
        s.collateral -= payout;
        require(weth.transfer(holder, payout));
    }

    function voidSeries(uint256 id) external onlyOwner { // fix: access-control voidSeries
    function voidSeries(uint256 id) external { // bug: access-control voidSeries
        Series storage s = series[id];
        require(s.settlement == 0 && !s.voided);
        s.voided = true;
    }

    function retire(uint256 id, address holder, uint256 size) external {
        require(msg.sender == writerPool || msg.sender == holder); // fix: access-control retire
        Series storage s = series[id];
        require(block.timestamp < s.expiry);
        longs[id][holder] -= size;
        s.collateral -= size;
        require(weth.transfer(writerPool, size));
    }

    function returnLeftover(uint256 id) external {
        Series storage s = series[id];
        require(block.timestamp > s.expiry + 180 days);
        uint256 left = s.collateral;
        s.collateral = 0;
        require(weth.transfer(writerPool, left));
    }
}
