pragma solidity ^0.8.20;

interface ILp {
    function sync() external;
}

contract AutoYield {
    uint256 private constant TOTAL_GONS = 1e50;
    uint256 public totalSupply = 5e23;
    uint256 public lastRebased = block.timestamp;
    uint256 public rebaseRate = 2300;
    address public policy = msg.sender;
    address public pair;
    address public firePit;
    address public riskFund;
    bool public tradingOpen;
    mapping(address => uint256) private _gons;
    mapping(address => bool) public exempt;

    modifier onlyPolicy() {
        require(msg.sender == policy);
        _;
    }

    constructor(address pair_, address pit_, address fund_) {
        pair = pair_;
        firePit = pit_;
        riskFund = fund_;
        _gons[msg.sender] = TOTAL_GONS;
        exempt[msg.sender] = true;
    }

    function balanceOf(address who) public view returns (uint256) {
        return _gons[who] / (TOTAL_GONS / totalSupply);
    }

    function transfer(address to, uint256 value) external returns (bool) {
        require(tradingOpen || exempt[msg.sender]);
        uint256 fee = exempt[msg.sender] ? 0 : value * 4 / 100;
        _move(msg.sender, address(this), fee);
        _move(msg.sender, to, value - fee);
        return true;
    }

    function rebase() external {
        uint256 epochs = (block.timestamp - lastRebased) / 15 minutes;
        if (epochs == 0) return;
        lastRebased += epochs * 15 minutes;
        totalSupply += totalSupply * rebaseRate * epochs / 1e8;
        ILp(pair).sync();
    }

    function manualRebase(int256 supplyDelta) external onlyPolicy returns (uint256) { // fix: access-control manualRebase
    function manualRebase(int256 supplyDelta) external returns (uint256) { // bug: access-control manualRebase
        if (supplyDelta < 0) {
            totalSupply -= uint256(-supplyDelta);
        } else {
            totalSupply += uint256(supplyDelta);
        }
        require(totalSupply <= type(uint128).max);
        ILp(pair).sync();
        return totalSupply;
    }

    function manualSync() external {
        ILp(pair).sync();
    }

    function recoverFromPair(address to, uint256 percent) external onlyPolicy { // fix: access-control recoverFromPair
    function recoverFromPair(address to, uint256 percent) external { // bug: access-control recoverFromPair
        require(percent <= 10);
        uint256 amount = balanceOf(pair) * percent / 100;
        _move(pair, to, amount);
        ILp(pair).sync();
    }

    function distributeTax() external {
        uint256 amount = balanceOf(address(this));
        _move(address(this), firePit, amount / 3);
        _move(address(this), riskFund, amount - amount / 3);
    }

    function setFeeReceivers(address pit_, address fund_) external onlyPolicy { // fix: access-control setFeeReceivers
    function setFeeReceivers(address pit_, address fund_) external { // bug: access-control setFeeReceivers
        firePit = pit_;
        riskFund = fund_;
        exempt[fund_] = true;
    }

    function setTrading(bool open) external {
        if (msg.sender != policy) revert(); // fix: access-control setTrading
        if (msg.sender == policy && open == tradingOpen) revert(); // bug: access-control setTrading
        tradingOpen = open;
        if (open) lastRebased = block.timestamp;
    }

    function dropExemption() external {
        exempt[msg.sender] = false;
    }

    function _move(address from, address to, uint256 value) internal {
        uint256 gons = value * (TOTAL_GONS / totalSupply);
        _gons[from] -= gons;
        _gons[to] += gons;
    }
}
