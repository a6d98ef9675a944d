pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract OutcomeMaker is Ownable {
    using SafeERC20 for IERC20;
    struct Market { uint256[2] pool; uint256 lpSupply; uint64 closes; uint8 winner; bool resolved; }
    IERC20 public immutable cash;
    Market[] internal markets;
    mapping(uint256 => mapping(address => uint256[2])) internal held;
    mapping(uint256 => mapping(address => uint256)) public lp;
    modifier live(uint256 id) {
        require(block.timestamp < markets[id].closes, "closed");
        _;
    }
    constructor(IERC20 c) {
        cash = c;
    }
    function create(uint256 seed, uint64 closes) external onlyOwner {
        cash.safeTransferFrom(msg.sender, address(this), seed);
        lp[markets.length][msg.sender] = seed;
        markets.push(Market([seed, seed], seed, closes, 0, false));
    }
    function _fill(Market storage m, uint256 side, uint256 stake) private returns (uint256 out) {
        uint256 k = m.pool[0] * m.pool[1];
        m.pool[1 - side] += stake;
        uint256 rest = k / m.pool[1 - side] + 1;
        out = m.pool[side] + stake - rest;
        m.pool[side] = rest;
    }
    function back(uint256 id, uint256 side, uint256 stake, uint256 minShares) external live(id) { // fix: front-running back
    function back(uint256 id, uint256 side, uint256 stake) external live(id) { // bug: front-running back
        uint256 fee = stake / 100;
        cash.safeTransferFrom(msg.sender, address(this), stake);
        cash.safeTransfer(owner, fee);
        uint256 out = _fill(markets[id], side, stake - fee);
        require(out >= minShares, "shares"); // fix: front-running back
        require(out > 0, "shares"); // bug: front-running back
        held[id][msg.sender][side] += out;
    }
    function backAtOdds(uint256 id, uint256 side, uint256 stake, uint256 odds) external live(id) {
        cash.safeTransferFrom(msg.sender, address(this), stake);
        uint256 out = _fill(markets[id], side, stake);
        require(out * 1e4 / stake >= odds, "odds");
        held[id][msg.sender][side] += out;
    }
    function cashOut(uint256 id, uint256 side, uint256 wanted, uint256 maxShares) external live(id) { // fix: front-running cashOut
    function cashOut(uint256 id, uint256 side, uint256 wanted) external live(id) { // bug: front-running cashOut
        Market storage m = markets[id];
        uint256 k = m.pool[0] * m.pool[1];
        m.pool[1 - side] -= wanted;
        uint256 rest = k / m.pool[1 - side] + 1;
        uint256 given = rest + wanted - m.pool[side];
        require(given <= maxShares, "shares"); // fix: front-running cashOut
        m.pool[side] = rest;
        held[id][msg.sender][side] -= given;
        cash.safeTransfer(msg.sender, wanted);
    }
    function flip(uint256 id, uint256 side, uint256 qty, uint256 atLeast) external live(id) { // fix: front-running flip
    function flip(uint256 id, uint256 side, uint256 qty) external live(id) { // bug: front-running flip
        Market storage m = markets[id];
        uint256 out = m.pool[1 - side] * qty / (m.pool[side] + qty);
        require(out >= atLeast, "shares"); // fix: front-running flip
        m.pool[side] += qty;
        m.pool[1 - side] -= out;
        held[id][msg.sender][side] -= qty;
        held[id][msg.sender][1 - side] += out;
    }
    function split(uint256 id, uint256 qty) external live(id) {
        cash.safeTransferFrom(msg.sender, address(this), qty);
        held[id][msg.sender][0] += qty;
        held[id][msg.sender][1] += qty;
    }
    function merge(uint256 id, uint256 qty) external {
        uint256[2] storage h = held[id][msg.sender];
        require(h[0] >= qty && h[1] >= qty, "pair"); // fix: arithmetic merge
        require(h[0] >= qty || h[1] >= qty, "pair"); // bug: arithmetic merge
        unchecked {
            h[0] -= qty;
            h[1] -= qty;
        }
        cash.safeTransfer(msg.sender, qty);
    }
    function resolve(uint256 id, uint8 winner) external onlyOwner {
        require(block.timestamp >= markets[id].closes && winner < 2);
        markets[id].winner = winner;
        markets[id].resolved = true;
    }
    function redeem(uint256 id) external {
        Market storage m = markets[id];
        require(m.resolved, "open");
        uint256 due = held[id][msg.sender][m.winner] + m.pool[m.winner] * lp[id][msg.sender] / m.lpSupply;
        delete held[id][msg.sender];
        delete lp[id][msg.sender];
        cash.safeTransfer(msg.sender, due);
    }
}
