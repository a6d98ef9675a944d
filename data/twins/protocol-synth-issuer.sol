pragma solidity ^0.8.20;

interface IResolver {
    function addressOf(bytes32 key) external view returns (address);
}

contract Synth {
    IResolver public immutable resolver;
    uint256 public totalSupply;
    uint256 public supplyCap = 50_000_000e18;
    bool public suspended;
    mapping(address => uint256) public balanceOf;
    mapping(address => uint256) public waitingUntil;
    mapping(address => mapping(address => uint256)) public allowance;

    modifier active() {
        require(!suspended, "suspended");
        _;
    }

    modifier onlyInternalContracts() {
        bool isIssuer = msg.sender == resolver.addressOf("Issuer");
        bool isExchanger = msg.sender == resolver.addressOf("Exchanger");
        require(isIssuer || isExchanger, "internal");
        _;
    }

    constructor(IResolver r) {
        resolver = r;
    }

    function approve(address spender, uint256 value) external returns (bool) {
        allowance[msg.sender][spender] = value;
        return true;
    }

    function transfer(address to, uint256 value) external active returns (bool) {
        require(block.timestamp >= waitingUntil[msg.sender], "waiting");
        _move(msg.sender, to, value);
        return true;
    }

    function _move(address from, address to, uint256 value) internal {
        balanceOf[from] -= value;
        balanceOf[to] += value;
    }

    function _destroy(address from, uint256 value) internal {
        balanceOf[from] -= value;
        totalSupply -= value;
    }

    function issue(address account, uint256 value) external active onlyInternalContracts { // fix: access-control issue
    function issue(address account, uint256 value) external active { // bug: access-control issue
        require(account != address(0), "zero");
        require(totalSupply + value <= supplyCap, "cap");
        totalSupply += value;
        balanceOf[account] += value;
    }

    function reclaim(address account, uint256 value) external active onlyInternalContracts { // fix: access-control reclaim
    function reclaim(address account, uint256 value) external active { // bug: access-control reclaim
        uint256 held = balanceOf[account];
        _destroy(account, value > held ? held : value);
        waitingUntil[account] = 0;
    }

    function retireFrom(address account, uint256 value) external active {
        if (account != msg.sender) allowance[account][msg.sender] -= value;
        _destroy(account, value);
    }

    function startWaitingPeriod(address account, uint256 secs) external onlyInternalContracts { // fix: access-control startWaitingPeriod
    function startWaitingPeriod(address account, uint256 secs) external { // bug: access-control startWaitingPeriod
        require(secs <= 7 days, "long");
        uint256 until = block.timestamp + secs;
        if (until > waitingUntil[account]) waitingUntil[account] = until;
    }

    function sendToFeePool(address payer, uint256 value) external active {
        address feePool = resolver.addressOf("FeePool");
        require(msg.sender == feePool, "pool"); // fix: access-control sendToFeePool
        require(feePool != address(0), "pool"); // bug: access-control sendToFeePool
        _move(payer, feePool, value);
    }

    function purge(address[] calldata holders) external {
        _ensure("Purger");
        require(suspended, "live");
        for (uint256 i; i < holders.length; i++) {
            _destroy(holders[i], balanceOf[holders[i]]);
        }
    }

    function flipSuspension() external {
        _ensure("SystemStatus"); // fix: access-control flipSuspension
        suspended = !suspended;
    }

    function _ensure(bytes32 key) internal view {
        require(resolver.addressOf(key) == msg.sender, "caller");
    }
}
