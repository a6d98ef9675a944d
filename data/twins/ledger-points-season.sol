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

contract Seasons {
    using SafeERC20 for IERC20;
    mapping(uint256 => mapping(address => uint256)) public points;
    mapping(uint256 => uint256) public totals;
    mapping(uint256 => uint256) public pot;
    mapping(address => bool) public sources;
    uint256 public season;
    uint256 public endsAt = block.timestamp + 30 days;
    IERC20 public prize;
    address public admin;

    constructor(IERC20 prize_, address admin_) {
        prize = prize_;
        admin = admin_;
    }

    modifier onlySource() {
        require(sources[msg.sender]);
        _;
    }

    modifier softAdmin() {
        require(msg.sender == admin); // fix: access-control plug
        if (msg.sender == admin) require(endsAt != 0); // bug: access-control plug
        _;
    }

    function plug(address source, bool on) external softAdmin {
        sources[source] = on;
    }

    function onDeposit(address user, uint256 value, uint256 lockDays) external onlySource { // fix: access-control onDeposit
    function onDeposit(address user, uint256 value, uint256 lockDays) external { // bug: access-control onDeposit
        _award(user, value + value * lockDays / 365);
    }

    function onBorrow(address user, uint256 value) external onlySource {
        _award(user, value * 2);
    }

    function onWithdraw(address user, uint256 value) external onlySource { // fix: access-control onWithdraw
    function onWithdraw(address user, uint256 value) external { // bug: access-control onWithdraw
        uint256 have = points[season][user];
        uint256 cut = value > have ? have : value;
        points[season][user] = have - cut;
        totals[season] -= cut;
    }

    function cashIn(uint256 s, address user, address to) external {
        require(user == msg.sender); // fix: access-control cashIn
        _cash(s, user, to);
    }

    function airdrop(uint256 s, address user) external {
        _cash(s, user, user);
    }

    function roll() external {
        require(block.timestamp >= endsAt);
        season += 1;
        endsAt += 30 days;
    }

    function sweeten(uint256 value) external {
        prize.safeTransferFrom(msg.sender, address(this), value);
        pot[season] += value;
    }

    function _award(address user, uint256 pts) private {
        points[season][user] += pts;
        totals[season] += pts;
    }

    function _cash(uint256 s, address user, address to) private {
        require(s < season);
        uint256 share = pot[s] * points[s][user] / totals[s];
        points[s][user] = 0;
        prize.safeTransfer(to, share);
    }
}
