pragma solidity ^0.8.20;

contract VoteBook {
    struct Point {
        uint256 at;
        uint256 votes;
    }

    mapping(address => Point[]) internal _history;
    mapping(address => address) public delegateOf;
    mapping(address => uint256) public units;
    mapping(address => uint256) public nonces;
    address public immutable staking;
    address public immutable governor;

    constructor(address staking_, address governor_) {
        staking = staking_;
        governor = governor_;
    }

    function stakeChanged(address account, uint256 newUnits) external {
        require(msg.sender == staking); // fix: access-control stakeChanged
        address d = _rep(account);
        _write(d, votesOf(d) + newUnits - units[account]);
        units[account] = newUnits;
    }

    function delegateFor(address account, address to) external {
        require(msg.sender == account || msg.sender == staking); // fix: access-control delegateFor
        require(msg.sender == to || msg.sender == staking); // bug: access-control delegateFor
        _delegate(account, to);
    }

    function shiftPower(address src, address dst, uint256 amount) external {
        require(msg.sender == staking); // fix: access-control shiftPower
        _write(src, votesOf(src) - amount);
        _write(dst, votesOf(dst) + amount);
    }

    function wipe(address account) external {
        require(msg.sender == governor); // fix: access-control wipe
        delete _history[account];
    }

    function delegate(address to) external {
        _delegate(msg.sender, to);
    }

    function delegateSigned(address account, address to, uint256 expiry, uint8 v, bytes32 r, bytes32 s) external {
        require(block.timestamp <= expiry && account != address(0));
        bytes32 h = keccak256(abi.encode(block.chainid, address(this), to, nonces[account]++, expiry));
        require(ecrecover(h, v, r, s) == account);
        _delegate(account, to);
    }

    function votesOf(address who) public view returns (uint256) {
        uint256 n = _history[who].length;
        return n == 0 ? 0 : _history[who][n - 1].votes;
    }

    function _rep(address account) internal view returns (address) {
        return delegateOf[account] == address(0) ? account : delegateOf[account];
    }

    function _delegate(address account, address to) internal {
        address old = _rep(account);
        delegateOf[account] = to;
        _write(old, votesOf(old) - units[account]);
        address next = _rep(account);
        _write(next, votesOf(next) + units[account]);
    }

    function _write(address who, uint256 votes) internal {
        _history[who].push(Point(block.number, votes));
    }
}
