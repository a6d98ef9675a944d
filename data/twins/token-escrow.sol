pragma solidity ^0.8.20;

library Move {
    function pull(address t, address from, uint256 v) internal {
        (bool ok, bytes memory r) = t.call(abi.encodeWithSelector(0x23b872dd, from, address(this), v));
        require(ok && (r.length == 0 || abi.decode(r, (bool))), "pull");
    }
    function push(address t, address to, uint256 v) internal {
        (bool ok, bytes memory r) = t.call(abi.encodeWithSelector(0xa9059cbb, to, v));
        require(ok && (r.length == 0 || abi.decode(r, (bool))), "push");
    }
}

contract VoteLocker {
    using Move for address;
    struct Lock { address holder; uint96 amount; uint256 end; }
    address public immutable gov;
    uint256 public nextId;
    mapping(uint256 => Lock) public locks;
    mapping(address => mapping(address => bool)) public managers;

    constructor(address token) { gov = token; }
    function _controls(uint256 id) internal view returns (bool) {
        address h = locks[id].holder;
        return h == msg.sender || managers[h][msg.sender];
    }
    function setManager(address who, bool on) external {
        managers[msg.sender][who] = on;
    }
    function createLock(uint256 value, uint256 weeksLocked, address to) external returns (uint256 id) {
        require(weeksLocked > 0 && weeksLocked <= 208, "term");
        require(value <= type(uint96).max, "size"); // fix: arithmetic createLock
        id = ++nextId;
        locks[id] = Lock(to, uint96(value), (block.timestamp / 1 weeks + weeksLocked) * 1 weeks);
        gov.pull(msg.sender, value);
    }
    function topUp(uint256 id, uint96 value) external {
        Lock storage l = locks[id];
        require(l.end > block.timestamp, "expired");
        l.amount += value;
        gov.pull(msg.sender, value); // fix: access-control topUp
        gov.pull(l.holder, value); // bug: access-control topUp
    }
    function merge(uint256 from, uint256 into) external {
        require(from != into, "same");
        require(_controls(from), "source"); // fix: access-control merge
        require(_controls(into), "target");
        Lock memory old = locks[from];
        delete locks[from];
        Lock storage l = locks[into];
        l.amount += old.amount;
        if (old.end > l.end) l.end = old.end;
    }
    function split(uint256 id, uint96 part, address to) external returns (uint256 child) {
        require(_controls(id), "not yours"); // fix: access-control split
        _controls(id); // bug: access-control split
        Lock storage l = locks[id];
        l.amount -= part;
        child = ++nextId;
        locks[child] = Lock(to, part, l.end);
    }
    function prolong(uint256 id, uint256 end) external {
        require(_controls(id), "not yours"); // fix: access-control prolong
        require(end > locks[id].end && end <= block.timestamp + 208 weeks, "term");
        locks[id].end = end / 1 weeks * 1 weeks;
    }
    function kick(uint256 id) external {
        Lock memory l = locks[id];
        require(l.holder != address(0) && block.timestamp >= l.end, "locked");
        delete locks[id];
        gov.push(l.holder, l.amount);
    }
}
