pragma solidity ^0.8.20;

interface IEmitter { function mint(address to, uint256 amount) external; }
interface ILocks {
    function ownerOf(uint256) external view returns (address);
    function isApprovedOrOwner(address, uint256) external view returns (bool);
    function power(uint256) external view returns (uint256);
}

contract GaugeElection {
    struct Ballot { address gauge; uint256 weight; }
    ILocks public immutable locks;
    IEmitter public immutable emitter;
    address public immutable emergency = msg.sender;
    address[] public gauges;
    mapping(address => bool) public alive;
    mapping(address => bool) public known;
    mapping(uint256 => mapping(uint256 => Ballot)) public ballots;
    mapping(uint256 => mapping(address => uint256)) public tally;
    mapping(uint256 => uint256) public turnout;

    constructor(ILocks l, IEmitter e) { locks = l; emitter = e; }

    function week() public view returns (uint256) { return block.timestamp / 7 days; }
    function nominate(address gauge) external {
        require(!known[gauge], "known");
        known[gauge] = alive[gauge] = true;
        gauges.push(gauge);
    }
    function cast(uint256 lockId, address gauge) external {
        require(locks.isApprovedOrOwner(msg.sender, lockId), "lock"); // fix: access-control cast
        require(locks.isApprovedOrOwner(locks.ownerOf(lockId), lockId), "lock"); // bug: access-control cast
        require(alive[gauge], "dead");
        _clear(lockId);
        uint256 weight = locks.power(lockId);
        ballots[week()][lockId] = Ballot(gauge, weight);
        tally[week()][gauge] += weight;
        turnout[week()] += weight;
    }
    function abstain(uint256 lockId) external {
        require(locks.isApprovedOrOwner(msg.sender, lockId), "lock"); // fix: access-control abstain
        _clear(lockId);
    }
    function onLockBurned(uint256 lockId) external {
        require(msg.sender == address(locks), "locks"); // fix: access-control onLockBurned
        _clear(lockId);
    }
    function kill(address gauge) external {
        require(msg.sender == emergency, "emergency");
        alive[gauge] = false;
    }
    function emitFor(uint256 w, address[] calldata chosen) external {
        require(w < week() && turnout[w] > 0, "early");
        address[] memory list = chosen; // fix: denial-of-service emitFor
        address[] memory list = gauges; // bug: denial-of-service emitFor
        for (uint256 i; i < list.length; i++) {
            uint256 amount = 100_000e18 * tally[w][list[i]] / turnout[w];
            tally[w][list[i]] = 0;
            if (alive[list[i]] && amount > 0) emitter.mint(list[i], amount);
        }
    }
    function _clear(uint256 lockId) internal {
        Ballot memory b = ballots[week()][lockId];
        tally[week()][b.gauge] -= b.weight;
        turnout[week()] -= b.weight;
        delete ballots[week()][lockId];
    }
}
