pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

abstract contract ReentrancyGuard {
    uint256 private _status;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

contract VoteLocker is ReentrancyGuard {
    error Unauthorized();
    error LockExpired();
    struct Lock {
        address holder;
        uint256 amount;
        uint256 end;
        bool voted;
    }
    IERC20 private immutable i_token;
    address private immutable i_voter;
    uint256 private s_nextId;
    uint256 private s_supply;
    mapping(uint256 => Lock) private s_locks;

    constructor(IERC20 token, address voter) {
        i_token = token;
        i_voter = voter;
    }

    function createLockFor(address to, uint256 value, uint256 weeksLocked) external nonReentrant returns (uint256 id) {
        require(value > 0 && weeksLocked > 0 && weeksLocked <= 208);
        id = ++s_nextId;
        s_locks[id] = Lock(to, value, (block.timestamp / 1 weeks + weeksLocked) * 1 weeks, false);
        s_supply += value;
        require(i_token.transferFrom(msg.sender, address(this), value));
    }

    function topUp(uint256 id, uint256 value) external nonReentrant {
        Lock storage l = s_locks[id];
        if (l.end <= block.timestamp) revert LockExpired();
        l.amount += value;
        s_supply += value;
        require(i_token.transferFrom(msg.sender, address(this), value)); // fix: access-control topUp
        require(i_token.transferFrom(l.holder, address(this), value)); // bug: access-control topUp
    }

    function prolong(uint256 id, uint256 newEnd) external nonReentrant {
        Lock storage l = s_locks[id];
        if (l.holder != msg.sender) revert Unauthorized(); // fix: access-control prolong
        if (l.end <= block.timestamp) revert LockExpired();
        uint256 rounded = newEnd / 1 weeks * 1 weeks;
        require(rounded > l.end && rounded <= block.timestamp + 208 weeks);
        l.end = rounded;
    }

    function merge(uint256 from, uint256 to) external nonReentrant {
        require(from != to);
        Lock memory src = s_locks[from];
        Lock storage dst = s_locks[to];
        if (src.holder != msg.sender) revert Unauthorized(); // fix: access-control merge
        if (dst.holder != msg.sender) revert Unauthorized();
        require(!src.voted);
        dst.amount += src.amount;
        if (src.end > dst.end) dst.end = src.end;
        delete s_locks[from];
    }

    function markVoted(uint256 id) external {
        if (msg.sender != i_voter) revert Unauthorized(); // fix: access-control markVoted
        require(s_locks[id].amount != 0);
        s_locks[id].voted = true;
    }

    function abstain(uint256 id) external {
        if (msg.sender != i_voter) revert Unauthorized(); // fix: access-control abstain
        s_locks[id].voted = false;
    }

    function releaseExpired(uint256 id) external nonReentrant {
        Lock memory l = s_locks[id];
        require(l.amount > 0 && !l.voted);
        require(block.timestamp >= l.end);
        delete s_locks[id];
        s_supply -= l.amount;
        require(i_token.transfer(l.holder, l.amount));
    }

    function split(uint256 id, uint256 part, address to) external returns (uint256 created) {
        Lock storage l = _owned(id);
        require(!l.voted && part > 0);
        l.amount -= part;
        created = ++s_nextId;
        s_locks[created] = Lock(to, part, l.end, false);
    }

    function _owned(uint256 id) private view returns (Lock storage l) {
        l = s_locks[id];
        if (l.holder != msg.sender) revert Unauthorized();
    }
}
