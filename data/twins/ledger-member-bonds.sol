pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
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

contract MemberBonds is ReentrancyGuard {
    using SafeERC20 for IERC20;

    struct Member {
        uint256 bonded;
        uint256 queued;
        uint256 readyAt;
        address payout;
    }

    mapping(address => Member) public members;
    uint256 public accounted;
    IERC20 public immutable token;
    address public immutable router;
    address public immutable dao;

    constructor(IERC20 _token, address _router, address _dao) {
        token = _token;
        router = _router;
        dao = _dao;
    }

    function bondForMember(address member, uint256 amount) external nonReentrant {
        token.safeTransferFrom(msg.sender, address(this), amount); // fix: access-control bondForMember
        require(amount > 0);
        members[member].bonded += amount;
        accounted += amount;
    }

    function unbondForMember(address member, uint256 bps, address to) external nonReentrant returns (uint256 out) {
        require(msg.sender == router || msg.sender == member); // fix: access-control unbondForMember
        require(bps <= 10000);
        Member storage m = members[member];
        out = m.bonded * bps / 10000;
        m.bonded -= out;
        accounted -= out;
        uint256 toll = out / 200;
        token.safeTransfer(dao, toll);
        token.safeTransfer(to, out - toll);
    }

    function queueForMember(address member, uint256 amount) external {
        _onlyRouter(); // fix: access-control queueForMember
        _queue(members[member], amount);
    }

    function routePayout(address member, address payout) external {
        require(msg.sender == member); // fix: access-control routePayout
        require(members[member].bonded > 0); // bug: access-control routePayout
        members[member].payout = payout;
    }

    function queue(uint256 amount) external {
        _queue(members[msg.sender], amount);
    }

    function settleForMember(address member) external nonReentrant {
        Member storage m = members[member];
        require(m.queued > 0 && block.timestamp >= m.readyAt);
        uint256 due = m.queued;
        m.queued = 0;
        accounted -= due;
        token.safeTransfer(m.payout == address(0) ? member : m.payout, due);
    }

    function skim() external {
        token.safeTransfer(dao, token.balanceOf(address(this)) - accounted);
    }

    function _queue(Member storage m, uint256 amount) internal {
        m.bonded -= amount;
        m.queued += amount;
        m.readyAt = block.timestamp + 14 days;
    }

    function _onlyRouter() internal view {
        require(msg.sender == router);
    }
}
