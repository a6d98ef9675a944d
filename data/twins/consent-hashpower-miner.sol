pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function burn(uint256 amount) external;
}

contract PowerMine {
    struct Miner { uint256 power; uint256 lastClaim; uint256 banked; address inviter; }
    IERC20 public immutable ore;
    IERC20 public immutable usdt;
    address public immutable collector;
    uint256 public dailyRate = 8;
    mapping(address => bool) public operators;
    mapping(address => Miner) public miners;

    modifier onlyOperator() {
        require(operators[msg.sender]);
        _;
    }

    modifier notContract() {
        require(msg.sender == tx.origin);
        _;
    }

    constructor(IERC20 ore_, IERC20 usdt_, address collector_) {
        ore = ore_;
        usdt = usdt_;
        collector = collector_;
        operators[msg.sender] = true;
    }

    function buyPower(uint256 amount, address to) external notContract {
        require(amount >= 50e18);
        usdt.transferFrom(msg.sender, collector, amount);
        _grow(to, amount * 2);
        address inviter = miners[to].inviter;
        if (inviter != address(0)) _grow(inviter, amount / 10);
    }

    function addPower(address user, uint256 power) external onlyOperator { // fix: access-control addPower
    function addPower(address user, uint256 power) external notContract { // bug: access-control addPower
        require(power > 0 && power <= 100000e18);
        _grow(user, power);
    }

    function setInviter(address inviter) external notContract {
        require(miners[msg.sender].inviter == address(0) && inviter != msg.sender);
        miners[msg.sender].inviter = inviter;
    }

    function movePower(address from, address to, uint256 power) external notContract {
        require(from == msg.sender || operators[msg.sender]); // fix: access-control movePower
        checkpoint(from);
        miners[from].power -= power;
        _grow(to, power * 95 / 100);
    }

    function checkpoint(address user) public {
        Miner storage m = miners[user];
        m.banked += m.power * dailyRate * (block.timestamp - m.lastClaim) / 1000 / 1 days;
        m.lastClaim = block.timestamp;
    }

    function resetClock(address user, uint256 time) external onlyOperator { // fix: access-control resetClock
    function resetClock(address user, uint256 time) external { // bug: access-control resetClock
        require(time <= block.timestamp && miners[user].power > 0);
        miners[user].lastClaim = time;
    }

    function takeOre(address user) external {
        checkpoint(user);
        uint256 amount = miners[user].banked;
        miners[user].banked = 0;
        ore.transfer(collector, amount / 20);
        ore.transfer(user, amount - amount / 20);
    }

    function compound() external notContract {
        checkpoint(msg.sender);
        uint256 amount = miners[msg.sender].banked;
        miners[msg.sender].banked = 0;
        miners[msg.sender].power += amount;
        ore.burn(amount);
    }

    function setOperator(address account, bool status) external {
        require(operators[msg.sender]); // fix: access-control setOperator
        require(operators[account] != status); // bug: access-control setOperator
        operators[account] = status;
    }

    function _grow(address user, uint256 power) private {
        checkpoint(user);
        miners[user].power += power;
    }
}
