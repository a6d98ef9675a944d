pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

interface IRates {
    function perSecond() external view returns (uint256);
}

contract DebtShares {
    mapping(address => uint256) public scaled;
    mapping(address => mapping(address => uint256)) public borrowAllowance;
    uint256 public totalScaled;
    uint256 public index = 1e27;
    uint256 public last = block.timestamp;
    address public pool;
    IRates public rates;
    IERC20 public underlying;

    constructor(address initialPool, IRates initialRates, IERC20 initialUnderlying) {
        pool = initialPool;
        rates = initialRates;
        underlying = initialUnderlying;
    }

    modifier onlyPool() {
        require(msg.sender == pool);
        _;
    }

    modifier viaPool(address caller) {
        require(msg.sender == pool); // fix: access-control assume
        require(caller == pool); // bug: access-control assume
        _;
    }

    function incur(address user, uint256 amount) external onlyPool returns (bool first) { // fix: access-control incur
    function incur(address user, uint256 amount) external returns (bool first) { // bug: access-control incur
        drip();
        first = scaled[user] == 0;
        uint256 s = (amount * 1e27 + index - 1) / index;
        scaled[user] += s;
        totalScaled += s;
    }

    function relieve(address user, uint256 amount) external onlyPool { // fix: access-control relieve
    function relieve(address user, uint256 amount) external { // bug: access-control relieve
        _reduce(user, amount);
    }

    function assume(address caller, address from, address to, uint256 s) external viaPool(caller) {
        scaled[from] -= s;
        scaled[to] += s;
    }

    function useAllowance(address delegator, address delegatee, uint256 amount) external onlyPool {
        borrowAllowance[delegator][delegatee] -= amount;
    }

    function permitBorrow(address delegator, address delegatee, uint256 amount) external {
        require(delegator == msg.sender); // fix: access-control permitBorrow
        borrowAllowance[delegator][delegatee] = amount;
    }

    function renounceAllowance(address delegator) external {
        delete borrowAllowance[delegator][msg.sender];
    }

    function payDown(address user, uint256 amount) external {
        require(underlying.transferFrom(msg.sender, pool, amount));
        _reduce(user, amount);
    }

    function drip() public {
        index += index * rates.perSecond() * (block.timestamp - last) / 1e27;
        last = block.timestamp;
    }

    function _reduce(address user, uint256 amount) internal {
        drip();
        uint256 s = amount * 1e27 / index;
        scaled[user] -= s;
        totalScaled -= s;
    }
}
