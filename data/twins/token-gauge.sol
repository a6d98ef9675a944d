pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract LiquidityGauge {
    struct Account { uint256 staked; uint256 index; uint256 owed; address operator; }
    IERC20 public immutable lp;
    IERC20 public immutable emission;
    address public immutable voter;
    address public immutable zapper;
    uint256 public supply;
    uint256 public rate;
    uint256 public finish;
    uint256 public updated;
    uint256 public index;
    mapping(address => Account) public accounts;
    error Denied();

    constructor(IERC20 a, IERC20 b, address v, address z) { lp = a; emission = b; voter = v; zapper = z; }
    modifier accrue(address who) {
        uint256 t = block.timestamp < finish ? block.timestamp : finish;
        if (supply > 0 && t > updated) index += (t - updated) * rate * 1e18 / supply;
        updated = t;
        Account storage a = accounts[who];
        a.owed += a.staked * (index - a.index) / 1e18;
        a.index = index;
        _;
    }
    function appoint(address operator) external {
        accounts[msg.sender].operator = operator;
    }
    function depositFor(address who, uint256 amount) external accrue(who) {
        require(lp.transferFrom(msg.sender, address(this), amount));
        accounts[who].staked += amount;
        supply += amount;
    }
    function onZapped(address who, uint256 amount) external accrue(who) {
        if (msg.sender != zapper) revert Denied(); // fix: access-control onZapped
        accounts[who].staked += amount;
        supply += amount;
    }
    function withdrawFrom(address who, uint256 amount, address to) external accrue(who) {
        Account storage a = accounts[who];
        if (msg.sender != who && msg.sender != a.operator) revert Denied(); // fix: access-control withdrawFrom
        if (msg.sender != to && msg.sender != a.operator) revert Denied(); // bug: access-control withdrawFrom
        a.staked -= amount;
        supply -= amount;
        require(lp.transfer(to, amount));
    }
    function getReward(address who) external accrue(who) {
        uint256 owed = accounts[who].owed;
        accounts[who].owed = 0;
        require(emission.transfer(who, owed)); // fix: access-control getReward
        require(emission.transfer(msg.sender, owed)); // bug: access-control getReward
    }
    function notifyRewardAmount(uint256 amount) external accrue(address(0)) {
        if (msg.sender != voter) revert Denied(); // fix: access-control notifyRewardAmount
        uint256 left = block.timestamp < finish ? (finish - block.timestamp) * rate : 0;
        rate = (amount + left) / 7 days;
        updated = block.timestamp;
        finish = block.timestamp + 7 days;
    }
    function checkpoint(address who) external accrue(who) returns (uint256) {
        return accounts[who].owed;
    }
    function handOver(address to, uint256 amount) external accrue(msg.sender) accrue(to) {
        Account storage a = accounts[msg.sender];
        require(a.staked >= amount, "stake"); // fix: arithmetic handOver
        unchecked {
            a.staked -= amount;
            accounts[to].staked += amount;
        }
    }
}
