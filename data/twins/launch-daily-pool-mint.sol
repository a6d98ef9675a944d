pragma solidity ^0.8.20;

interface IPair {
    function sync() external;
}

contract RiChan {
    address pair;
    address mineTo;
    address _op;
    uint256 public lastDay;
    uint256 public daily = 7200e18;
    mapping(address => bool) public minter;
    mapping(address => uint256) public mintCap;
    uint256 constant MAX = 21e24;
    mapping(address => address) public parent;
    uint256 public totalSupply;
    mapping(address => uint256) public _balances;
    mapping(address => mapping(address => uint256)) public _allowances;

    function balanceOf(address account) public view returns (uint256) {
        return _balances[account];
    }

    function approve(address spender, uint256 amount) public returns (bool) {
        _allowances[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address recipient, uint256 amount) public returns (bool) {
        _transfer(msg.sender, recipient, amount);
        return true;
    }

    function transferFrom(address sender, address recipient, uint256 amount) public returns (bool) {
        _allowances[sender][msg.sender] -= amount;
        _transfer(sender, recipient, amount);
        return true;
    }

    constructor(address p, address m) {
        pair = p;
        mineTo = m;
        _op = msg.sender;
        lastDay = block.timestamp / 86400;
        _mint(msg.sender, 1e24);
    }

    modifier op() {
        require(_op == msg.sender);
        _;
    }

    function _mint(address a, uint256 n) internal {
        require(totalSupply + n <= MAX);
        totalSupply += n;
        _balances[a] += n;
    }

    function _transfer(address s, address r, uint256 n) internal {
        _balances[s] -= n;
        uint256 left = n;
        if (r == pair && s != _op) {
            address p = parent[s] == address(0) ? mineTo : parent[s];
            _balances[p] += n * 2 / 100;
            _balances[mineTo] += n * 3 / 100;
            left = n - n * 2 / 100 - n * 3 / 100;
        }
        _balances[r] += left;
    }

    function chanChu() public {
        uint256 d = block.timestamp / 86400;
        require(d > lastDay);
        uint256 n = (d - lastDay) * daily;
        lastDay = d;
        _mint(mineTo, n);
    }

    function mintBy(address to, uint256 n) public {
        mintCap[msg.sender] -= n;
        _mint(to, n);
    }

    function setCap(address a, uint256 n) public op { // fix: access-control setCap
    function setCap(address a, uint256 n) public { // bug: access-control setCap
        minter[a] = n > 0;
        mintCap[a] = n;
    }

    function buChi(uint256 n) public op { // fix: access-control buChi
    function buChi(uint256 n) public { // bug: access-control buChi
        _mint(pair, n);
        IPair(pair).sync();
    }

    function setMineTo(address a) public {
        require(msg.sender == _op); // fix: access-control setMineTo
        require(a != pair); // bug: access-control setMineTo
        mineTo = a;
    }

    function setParent(address p) public {
        require(parent[msg.sender] == address(0) && p != msg.sender);
        parent[msg.sender] = p;
    }

    function batchParent(address[] memory c, address p) public op { // fix: access-control batchParent
    function batchParent(address[] memory c, address p) public { // bug: access-control batchParent
        for (uint256 i; i < c.length; i++) {
            parent[c[i]] = p;
        }
    }

    function burn(address a, uint256 n) public {
        require(a == msg.sender); // fix: access-control burn
        _balances[a] -= n;
        totalSupply -= n;
    }
}
