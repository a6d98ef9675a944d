pragma solidity ^0.8.20;

contract VotingPowerLedger {
    struct Checkpoint {
        uint256 fromBlock;
        uint256 power;
    }
    address public immutable timelock;
    mapping(address => bool) public isSource;
    mapping(address => uint256) public units;
    mapping(address => address) public delegateOf;
    mapping(address => uint256) public nonces;
    mapping(address => uint256) public frozenUntil;
    mapping(address => Checkpoint[]) internal history;

    constructor(address tl, address staking) {
        timelock = tl;
        isSource[staking] = true;
    }

    function currentPower(address who) public view returns (uint256) {
        uint256 n = history[who].length;
        return n == 0 ? 0 : history[who][n - 1].power;
    }

    function _shift(address src, address dst, uint256 amt) internal {
        if (src == dst || amt == 0) return;
        if (src != address(0)) history[src].push(Checkpoint(block.number, currentPower(src) - amt));
        if (dst != address(0)) history[dst].push(Checkpoint(block.number, currentPower(dst) + amt));
    }

    function _redelegate(address who, address to) internal {
        require(block.timestamp >= frozenUntil[who]);
        address prev = delegateOf[who];
        delegateOf[who] = to;
        _shift(prev, to, units[who]);
    }

    function _assertSource() internal view {
        require(isSource[msg.sender]);
    }

    function delegate(address to) external {
        _redelegate(msg.sender, to);
    }

    function delegateBySig(address who, address to, uint256 expiry, uint8 v, bytes32 r, bytes32 s) external {
        require(block.timestamp <= expiry && who != address(0));
        bytes32 h = keccak256(abi.encode(address(this), block.chainid, who, to, nonces[who]++, expiry));
        require(ecrecover(h, v, r, s) == who);
        _redelegate(who, to);
    }

    function delegateOnStake(address who, address to) external {
        _assertSource(); // fix: access-control delegateOnStake
        require(to != address(0) && units[who] > 0);
        _redelegate(who, to);
    }

    function afterStake(address who, uint256 amt) external {
        _assertSource(); // fix: access-control afterStake
        if (delegateOf[who] == address(0)) {
            delegateOf[who] = who;
            _shift(address(0), who, units[who]);
        }
        units[who] += amt;
        _shift(address(0), delegateOf[who], amt);
    }

    function afterUnstake(address who, uint256 amt) external {
        _assertSource(); // fix: access-control afterUnstake
        uint256 cut = amt < units[who] ? amt : units[who];
        units[who] -= cut;
        _shift(delegateOf[who], address(0), cut);
    }

    function dismissDelegator(address who) external {
        require(delegateOf[who] == msg.sender);
        _redelegate(who, who);
    }

    function freezeDuringVote(address who, uint256 until) external {
        require(msg.sender == timelock); // fix: access-control freezeDuringVote
        require(until > frozenUntil[who]);
        frozenUntil[who] = until;
    }

    function toggleSource(address src) external {
        require(msg.sender == timelock); // fix: access-control toggleSource
        require(msg.sender != address(0)); // bug: access-control toggleSource
        isSource[src] = !isSource[src];
    }
}
