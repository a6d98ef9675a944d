pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

contract LockBook is ReentrancyGuard {
    using SafeERC20 for IERC20;

    struct Lock {
        address holder;
        address delegate;
        uint256 amount;
        uint256 end;
        bool rolling;
    }

    mapping(uint256 => Lock) public locks;
    mapping(address => uint256) public power;
    uint256 public nextId;
    error NotHolder();
    IERC20 public immutable token;

    constructor(IERC20 initialToken) {
        token = initialToken;
    }

    function openFor(address holder, uint256 amount, uint256 span) external nonReentrant returns (uint256 id) {
        require(span <= 730 days);
        id = ++nextId;
        locks[id] = Lock(holder, holder, amount, block.timestamp + span, false);
        power[holder] += amount;
        token.safeTransferFrom(msg.sender, address(this), amount);
    }

    function topUp(uint256 id, uint256 amount) external nonReentrant {
        Lock storage l = locks[id];
        require(l.end > block.timestamp);
        l.amount += amount;
        power[l.delegate] += amount;
        token.safeTransferFrom(msg.sender, address(this), amount);
    }

    function prolong(uint256 id, uint256 span) external nonReentrant {
        _holderOnly(id); // fix: access-control prolong
        Lock storage l = locks[id];
        uint256 end = (block.timestamp + span) / 1 weeks * 1 weeks;
        require(end > l.end && span <= 730 days);
        l.end = end;
    }

    function redirect(uint256 id, address to) external {
        Lock storage l = locks[id];
        if (l.holder != msg.sender) revert NotHolder(); // fix: access-control redirect
        if (l.holder == address(0)) revert NotHolder(); // bug: access-control redirect
        power[l.delegate] -= l.amount;
        power[to] += l.amount;
        l.delegate = to;
    }

    function fold(uint256 src, uint256 dst) external nonReentrant {
        _holderOnly(src); // fix: access-control fold
        _holderOnly(dst);
        require(src != dst);
        Lock memory a = locks[src];
        Lock storage b = locks[dst];
        power[a.delegate] -= a.amount;
        power[b.delegate] += a.amount;
        b.amount += a.amount;
        if (a.end > b.end) b.end = a.end;
        delete locks[src];
    }

    function toggleRolling(uint256 id) external {
        _holderOnly(id); // fix: access-control toggleRolling
        locks[id].rolling = !locks[id].rolling;
        locks[id].end = block.timestamp + 730 days;
    }

    function release(uint256 id) external nonReentrant {
        Lock memory l = locks[id];
        require(!l.rolling && block.timestamp >= l.end);
        delete locks[id];
        power[l.delegate] -= l.amount;
        token.safeTransfer(l.holder, l.amount);
    }

    function _holderOnly(uint256 id) internal view {
        if (locks[id].holder != msg.sender) revert NotHolder();
    }
}
