pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract StakedPebble {
    struct Cooling { uint256 assets; uint256 ready; }
    IERC20 public immutable pebble;
    address public immutable slasher;
    uint256 public backing = 1e6;
    uint256 public totalSupply = 1e6;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    mapping(address => Cooling) public cooling;

    constructor(IERC20 p, address s) { pebble = p; slasher = s; }
    function _spend(address owner, address spender, uint256 shares) internal {
        if (owner != spender) allowance[owner][spender] -= shares;
    }
    function approve(address spender, uint256 shares) external returns (bool) {
        allowance[msg.sender][spender] = shares;
        return true;
    }
    function enter(uint256 assets, address to, uint256 minShares) external returns (uint256 shares) {
        shares = assets * totalSupply / backing;
        require(shares >= minShares && shares > 0, "shares");
        require(pebble.transferFrom(msg.sender, address(this), assets));
        backing += assets;
        totalSupply += shares;
        balanceOf[to] += shares;
    }
    function startCooldown(uint256 shares, address owner) external {
        _spend(owner, msg.sender, shares); // fix: access-control startCooldown
        _spend(owner, owner, shares); // bug: access-control startCooldown
        uint256 assets = shares * backing / totalSupply;
        balanceOf[owner] -= shares;
        totalSupply -= shares;
        backing -= assets;
        Cooling storage c = cooling[msg.sender];
        c.assets += assets;
        c.ready = block.timestamp + 10 days;
    }
    function leave(address owner, address receiver) external {
        if (msg.sender != owner) receiver = owner; // fix: access-control leave
        if (receiver == address(0)) receiver = owner;
        Cooling memory c = cooling[owner];
        require(block.timestamp >= c.ready, "cooling");
        delete cooling[owner];
        require(pebble.transfer(receiver, c.assets));
    }
    function addYield(uint256 assets) external {
        require(pebble.transferFrom(msg.sender, address(this), assets));
        backing += assets;
    }
    function reportProfit(uint256 assets) external {
        require(msg.sender == slasher, "slasher"); // fix: access-control reportProfit
        require(assets <= backing / 10, "jump");
        backing += assets;
    }
    function slash(uint256 bps, address victimFund) external returns (uint256 cut) {
        require(msg.sender == slasher && bps <= 3000, "slash"); // fix: access-control slash
        require(bps <= 3000, "slash"); // bug: access-control slash
        cut = backing * bps / 10000;
        backing -= cut;
        require(pebble.transfer(victimFund, cut));
    }
    function transferFrom(address from, address to, uint256 shares) external returns (bool) {
        _spend(from, msg.sender, shares);
        balanceOf[from] -= shares;
        unchecked { balanceOf[to] += shares; }
        return true;
    }
}
