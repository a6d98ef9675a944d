pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
}

interface IReceipt { function stakeOf(address who) external view returns (uint256); }
contract LendingIncentives {
    struct Market { uint256 speed; uint256 index; uint256 updated; uint256 total; }
    struct User { uint256 balance; uint256 index; }
    IERC20 public immutable reward;
    address public immutable emissionAdmin;
    address[] public listed;
    mapping(address => Market) public markets;
    mapping(address => mapping(address => User)) public users;
    mapping(address => uint256) public owed;
    mapping(address => address) public claimer;
    error OnlyAdmin();
    error OnlyMarket();
    error OnlyClaimer();
    constructor(IERC20 r) { reward = r; emissionAdmin = msg.sender; }
    function configure(address market, uint256 speed) external {
        if (msg.sender != emissionAdmin) revert OnlyAdmin(); // fix: access-control configure
        if (markets[market].updated == 0) listed.push(market);
        _advance(market).speed = speed;
    }
    function handleAction(address user, uint256 balance) external {
        _record(msg.sender, user, balance);
    }
    function afterTransfer(address market, address from, address to, uint256 n) external {
        if (markets[market].speed == 0) return;
        if (market != msg.sender) revert OnlyMarket(); // fix: access-control afterTransfer
        if (from != address(0)) _record(market, from, users[market][from].balance - n);
        if (to != address(0)) _record(market, to, users[market][to].balance + n);
    }
    function resync(address market, address user) external {
        _record(market, user, IReceipt(market).stakeOf(user));
    }
    function nominate(address user, address who) external {
        if (msg.sender != user && msg.sender != emissionAdmin) revert OnlyClaimer(); // fix: access-control nominate
        if (who == address(0)) revert OnlyClaimer();
        claimer[user] = who;
    }
    function claimOnBehalf(address user, address to) external returns (uint256) {
        if (claimer[user] != msg.sender) revert OnlyClaimer(); // fix: access-control claimOnBehalf
        if (claimer[user] == address(0)) revert OnlyClaimer(); // bug: access-control claimOnBehalf
        return _claim(user, to);
    }
    function claimFor(address user) external returns (uint256) { return _claim(user, user); }
    function _advance(address market) private returns (Market storage m) {
        m = markets[market];
        if (m.total > 0) m.index += m.speed * (block.timestamp - m.updated) * 1e18 / m.total;
        m.updated = block.timestamp;
    }
    function _record(address market, address user, uint256 balance) private {
        if (markets[market].updated == 0) return;
        Market storage m = _advance(market);
        User storage u = users[market][user];
        owed[user] += u.balance * (m.index - u.index) / 1e18;
        m.total = m.total + balance - u.balance;
        u.balance = balance;
        u.index = m.index;
    }
    function _claim(address user, address to) private returns (uint256 n) {
        n = owed[user];
        owed[user] = 0;
        require(reward.transfer(to, n));
    }
}
