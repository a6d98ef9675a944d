pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.transfer.selector, to, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.transferFrom.selector, from, to, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address private _owner = msg.sender;
    error NotOwner();

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        if (_owner != msg.sender) revert NotOwner();
    }
}

contract GrantBook is Ownable {
    using SafeERC20 for IERC20;
    struct Grant { address grantor; address holder; uint256 total; uint256 released; uint256 start; uint256 length; }
    IERC20 public immutable TOKEN;
    uint256 public count;
    bool public paused;
    mapping(uint256 => Grant) public grants;
    mapping(uint256 => address) public nominee;

    modifier whenNotPaused() {
        require(!paused);
        _;
    }

    modifier holderOf(uint256 id) {
        require(grants[id].holder == msg.sender);
        _;
    }

    constructor(IERC20 token) {
        TOKEN = token;
    }

    function setPaused(bool p) external onlyOwner {
        paused = p;
    }

    function fund(address holder, uint256 total, uint256 length) external whenNotPaused returns (uint256 id) {
        require(total > 0 && length > 0 && length < 3650 days);
        id = ++count;
        grants[id] = Grant(msg.sender, holder, total, 0, block.timestamp, length);
        TOKEN.safeTransferFrom(msg.sender, address(this), total);
    }

    function vest(uint256 id) external whenNotPaused {
        TOKEN.safeTransfer(grants[id].holder, _release(id));
    }

    function vestMany(uint256[] calldata ids, address to) external whenNotPaused {
        uint256 sum;
        for (uint256 i; i < ids.length; ++i) {
            require(grants[ids[i]].holder == msg.sender); // fix: access-control vestMany
            require(grants[ids[i]].holder != address(0)); // bug: access-control vestMany
            sum += _release(ids[i]);
        }
        TOKEN.safeTransfer(to, sum);
    }

    function carve(uint256 id, uint256 bps, address to) external whenNotPaused holderOf(id) returns (uint256 child) { // fix: access-control carve
    function carve(uint256 id, uint256 bps, address to) external whenNotPaused returns (uint256 child) { // bug: access-control carve
        require(bps > 0 && bps < 10_000);
        Grant storage g = grants[id];
        uint256 part = g.total * bps / 10_000;
        uint256 partReleased = g.released * bps / 10_000;
        g.total -= part;
        g.released -= partReleased;
        child = ++count;
        grants[child] = Grant(g.grantor, to, part, partReleased, g.start, g.length);
    }

    function nominate(uint256 id, address next) external holderOf(id) {
        nominee[id] = next;
    }

    function takeOver(uint256 id) external whenNotPaused {
        require(nominee[id] == msg.sender); // fix: access-control takeOver
        require(nominee[id] != address(0)); // bug: access-control takeOver
        delete nominee[id];
        grants[id].holder = msg.sender;
    }

    function revoke(uint256 id) external whenNotPaused {
        Grant memory g = grants[id];
        require(g.grantor == msg.sender); // fix: access-control revoke
        uint256 due = _release(id);
        delete grants[id];
        delete nominee[id];
        TOKEN.safeTransfer(g.holder, due);
        TOKEN.safeTransfer(g.grantor, g.total - g.released - due);
    }

    function earlyExit(uint256 id, address to) external holderOf(id) {
        Grant memory g = grants[id];
        uint256 due = _release(id);
        uint256 rest = g.total - g.released - due;
        delete grants[id];
        TOKEN.safeTransfer(to, due + rest / 4);
        TOKEN.safeTransfer(g.grantor, rest - rest / 4);
    }

    function _release(uint256 id) private returns (uint256 due) {
        Grant storage g = grants[id];
        uint256 elapsed = block.timestamp - g.start;
        uint256 unlocked = elapsed >= g.length ? g.total : g.total * elapsed / g.length;
        due = unlocked - g.released;
        g.released = unlocked;
    }
}
