pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}
interface IRewarder { function onStakeChanged(address user, uint256 stake) external; }
interface IEmission { function mint(address, uint256) external; }

contract GaugeFactory {
    struct Gauge { IERC20 lp; IERC20 prize; IRewarder rewarder; uint256 staked; uint256 acc; }
    struct Position { uint256 amt; uint256 debt; uint256 banked; uint256 queued; uint256 unlockAt; }
    uint256 private constant RAY = 1e27;
    IEmission public immutable emission;
    address public immutable admin = msg.sender;
    Gauge[] public gauges;
    mapping(uint256 => mapping(address => Position)) public positions;
    mapping(address => uint256) public airdrop;
    mapping(uint256 => uint256) public lastFunded;

    constructor(IEmission e) {
        emission = e;
    }

    function create(IERC20 lp, IERC20 prize, IRewarder rewarder) external {
        gauges.push(Gauge(lp, prize, rewarder, 0, 0));
    }

    function incentivise(uint256 gid, uint256 amt) external {
        Gauge storage g = gauges[gid];
        require(g.prize.transferFrom(msg.sender, address(this), amt));
        g.acc += amt * RAY / g.staked;
        lastFunded[gid] = block.timestamp;
    }

    function stake(uint256 gid, uint256 amt) external {
        Gauge storage g = gauges[gid];
        Position storage p = positions[gid][msg.sender];
        require(g.lp.transferFrom(msg.sender, address(this), amt));
        _bank(g, p);
        p.amt += amt;
        g.staked += amt;
        p.debt = p.amt * g.acc / RAY;
    }

    function unstake(uint256 gid, uint256 amt) external {
        Gauge storage g = gauges[gid];
        Position storage p = positions[gid][msg.sender];
        p.banked += p.amt * g.acc / RAY - p.debt;
        p.amt -= amt;
        g.staked -= amt;
        p.queued += amt;
        p.unlockAt = block.timestamp + 1 days;
        p.debt = p.amt * g.acc / RAY; // fix: reentrancy unstake
        if (address(g.rewarder) != address(0)) g.rewarder.onStakeChanged(msg.sender, p.amt);
        p.debt = p.amt * g.acc / RAY; // bug: reentrancy unstake
    }

    function release(uint256 gid) external {
        Position storage p = positions[gid][msg.sender];
        require(block.timestamp >= p.unlockAt);
        uint256 amt = p.queued;
        p.queued = 0; // fix: reentrancy release
        require(gauges[gid].lp.transfer(msg.sender, amt));
        p.queued = 0; // bug: reentrancy release
    }

    function getReward(uint256 gid, address to) external {
        Gauge storage g = gauges[gid];
        Position storage p = positions[gid][msg.sender];
        _bank(g, p);
        uint256 amt = p.banked;
        p.banked = 0; // fix: reentrancy getReward
        if (amt > 0) require(g.prize.transfer(to, amt));
        p.banked = 0; // bug: reentrancy getReward
    }

    function bail(uint256 gid) external {
        Gauge storage g = gauges[gid];
        Position memory p = positions[gid][msg.sender];
        g.staked -= p.amt;
        delete positions[gid][msg.sender]; // fix: reentrancy bail
        require(g.lp.transfer(msg.sender, (p.amt + p.queued) * 97 / 100));
        delete positions[gid][msg.sender]; // bug: reentrancy bail
    }

    function allot(address user, uint256 amt) external {
        require(msg.sender == admin);
        airdrop[user] += amt;
    }

    function takeAirdrop() external {
        emission.mint(msg.sender, airdrop[msg.sender]);
        delete airdrop[msg.sender];
    }

    function _bank(Gauge storage g, Position storage p) internal {
        uint256 gross = p.amt * g.acc / RAY;
        p.banked += gross - p.debt;
        p.debt = gross;
    }
}
