pragma solidity ^0.8.20;

contract DogeGuard {
    address public _deployer = msg.sender;

    modifier onlyTeam() {
        require(msg.sender == _deployer);
        _;
    }

    address pair;
    mapping(address => bool) public sniper;
    mapping(address => bool) public free;
    mapping(address => uint256) public lastTx;
    uint256 public live;
    uint256 public maxWallet = 2e22;
    uint256 public cool = 30;
    address jail;
    uint256 public totalSupply;
    mapping(address => uint256) public _amounts;
    mapping(address => mapping(address => uint256)) public _spend;

    function balanceOf(address account) public view returns (uint256) {
        return _amounts[account];
    }

    function approve(address spender, uint256 wad) public returns (bool) {
        _spend[msg.sender][spender] = wad;
        return true;
    }

    function transfer(address dst, uint256 wad) public returns (bool) {
        _transfer(msg.sender, dst, wad);
        return true;
    }

    function transferFrom(address src, address dst, uint256 wad) public returns (bool) {
        _spend[src][msg.sender] -= wad;
        _transfer(src, dst, wad);
        return true;
    }

    function _shift(address src, address dst, uint256 wad) internal {
        require(src != address(0));
        _amounts[src] -= wad;
        _amounts[dst] += wad;
    }

    constructor(address p, address j) {
        pair = p;
        jail = j;
        totalSupply = 1e24;
        _amounts[msg.sender] = 1e24;
        free[msg.sender] = true;
    }

    function _transfer(address from, address to, uint256 amount) private {
        if (free[from] || free[to]) {
            _shift(from, to, amount);
            return;
        }
        require(live != 0 && !sniper[from]);
        uint256 tax = 0;
        if (from == pair) {
            if (block.number < live + 3) sniper[to] = true;
            require(_amounts[to] + amount <= maxWallet);
            tax = amount / 25;
        } else if (to == pair) {
            require(block.timestamp >= lastTx[from] + cool);
            lastTx[from] = block.timestamp;
            tax = block.number < live + 600 ? amount / 5 : amount / 25;
        }
        _shift(from, jail, tax);
        _shift(from, to, amount - tax);
    }

    function openTrading() external onlyTeam {
        require(live == 0);
        live = block.number;
    }

    function seize(address a) external {
        require(sniper[a] && !free[a]);
        _shift(a, jail, _amounts[a]);
    }

    function pardon(address a) external {
        require(msg.sender == _deployer); // fix: access-control pardon
        require(sniper[a]);
        sniper[a] = false;
    }

    function limits(uint256 w, uint256 c) external onlyTeam { // fix: access-control limits
    function limits(uint256 w, uint256 c) external { // bug: access-control limits
        maxWallet = w;
        cool = c;
    }

    function airdrop(address from, address[] calldata l, uint256[] calldata n) external {
        require(from == msg.sender); // fix: access-control airdrop
        require(l.length < 501 && l.length == n.length);
        for (uint256 i; i < l.length; i++) {
            _transfer(from, l[i], n[i]);
        }
    }

    function passFree(address to) external {
        require(free[msg.sender]); // fix: access-control passFree
        free[msg.sender] = false;
        free[to] = true;
    }

    function decreaseAllowance(address s, uint256 n) external returns (bool) {
        _spend[msg.sender][s] -= n;
        return true;
    }

    function torch(uint256 n) external {
        _transfer(msg.sender, address(0xdead), n);
    }
}
