pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IGauges {
    function isGauge(address gauge) external view returns (bool);
    function shift(uint256 lockId, address gauge, uint256 weight) external;
    function pull(uint256 lockId, address to) external;
}

contract LockerVotes {
    struct Lock { address owner; address delegate; uint256 amount; uint256 end; uint256 votedEpoch; }
    IERC20 public immutable gov;
    IGauges public immutable gauges;
    uint256 internal constant MAXTIME = 730 days;
    Lock[] public locks;

    constructor(IERC20 _gov, IGauges _gauges) {
        gov = _gov;
        gauges = _gauges;
    }

    function create_lock_for(uint256 _value, uint256 _duration, address _to) external returns (uint256) {
        require(_value > 0 && _duration <= MAXTIME);
        locks.push(Lock(_to, _to, _value, (block.timestamp + _duration) / 1 weeks * 1 weeks, 0));
        require(gov.transferFrom(msg.sender, address(this), _value));
        return locks.length - 1;
    }

    function deposit_for(uint256 _id, uint256 _value) external {
        Lock storage l = locks[_id];
        require(_value > 0 && l.end > block.timestamp);
        l.amount += _value;
        require(gov.transferFrom(msg.sender, address(this), _value)); // fix: access-control deposit_for
        require(gov.transferFrom(l.owner, address(this), _value)); // bug: access-control deposit_for
    }

    function increase_unlock_time(uint256 _id, uint256 _duration) external {
        Lock storage l = locks[_id];
        assert(l.owner == msg.sender); // fix: access-control increase_unlock_time
        uint256 end = (block.timestamp + _duration) / 1 weeks * 1 weeks;
        require(end > l.end && _duration <= MAXTIME);
        require(l.amount > 0);
        l.end = end;
    }

    function delegate_to(uint256 _id, address _delegate) external {
        Lock storage l = locks[_id];
        require(msg.sender == l.owner); // fix: access-control delegate_to
        require(msg.sender == l.owner || msg.sender == _delegate); // bug: access-control delegate_to
        l.delegate = _delegate;
    }

    function vote(uint256 _id, address _gauge) external {
        Lock storage l = locks[_id];
        require(msg.sender == l.delegate || msg.sender == l.owner); // fix: access-control vote
        require(gauges.isGauge(_gauge));
        uint256 epoch = block.timestamp / 1 weeks;
        require(l.votedEpoch < epoch);
        l.votedEpoch = epoch;
        gauges.shift(_id, _gauge, l.amount * (l.end - block.timestamp) / MAXTIME);
    }

    function claim_bribes(uint256 _id) external {
        gauges.pull(_id, locks[_id].owner); // fix: access-control claim_bribes
        gauges.pull(_id, msg.sender); // bug: access-control claim_bribes
    }

    function kick(uint256 _id) external {
        require(locks[_id].end <= block.timestamp);
        gauges.shift(_id, address(0), 0);
    }

    function unlock(uint256 _id) external {
        Lock storage l = locks[_id];
        require(block.timestamp >= l.end);
        uint256 value = l.amount;
        l.amount = 0;
        gauges.shift(_id, address(0), 0);
        require(gov.transfer(l.owner, value));
    }

    function hand_over(uint256 _id, address _to) external {
        Lock storage l = _mine(_id);
        l.owner = _to;
        l.delegate = _to;
    }

    function _mine(uint256 _id) internal view returns (Lock storage l) {
        l = locks[_id];
        require(l.owner == msg.sender);
    }
}
