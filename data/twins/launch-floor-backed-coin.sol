pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function approve(address s, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract TuoDi {
    IERC20 usdt;
    address pair;
    address op;
    uint256 public lent;
    mapping(address => uint256) public loan;
    mapping(address => uint256) public held;
    uint256 public totalSupply;
    mapping(address => uint256) public _bl;
    mapping(address => mapping(address => uint256)) public _aw;

    function balanceOf(address account) public view returns (uint256) {
        return _bl[account];
    }

    function approve(address spender, uint256 _value) public returns (bool) {
        _aw[msg.sender][spender] = _value;
        return true;
    }

    function transfer(address _to, uint256 _value) public returns (bool) {
        _tr(msg.sender, _to, _value);
        return true;
    }

    function transferFrom(address _from, address _to, uint256 _value) public returns (bool) {
        _tr(_from, _to, _value);
        if (_aw[_from][msg.sender] != ~uint256(0)) {
            _aw[_from][msg.sender] = _aw[_from][msg.sender] - _value;
        }
        return true;
    }

    constructor(IERC20 u, address p) {
        usdt = u;
        pair = p;
        op = msg.sender;
        totalSupply = 1e26;
        _bl[msg.sender] = 1e26;
    }

    function _tr(address f, address t, uint256 n) private {
        _bl[f] -= n;
        if ((f == pair || t == pair) && f != op) {
            uint256 b = n * 3 / 100;
            totalSupply -= b;
            n -= b;
        }
        _bl[t] += n;
    }

    function worth(uint256 n) public view returns (uint256) {
        return (usdt.balanceOf(address(this)) + lent) * n / totalSupply;
    }

    function _cash(address f, address t, uint256 n) private {
        uint256 u = worth(n);
        _bl[f] -= n;
        totalSupply -= n;
        require(usdt.transfer(t, u));
    }

    function redeem(uint256 n, address to) external {
        _cash(msg.sender, to, n);
    }

    function redeemFrom(address f, uint256 n) external {
        require(_aw[f][msg.sender] >= n); // fix: access-control redeemFrom
        _aw[f][msg.sender] -= n; // fix: access-control redeemFrom
        require(_aw[msg.sender][f] >= n); // bug: access-control redeemFrom
        _aw[msg.sender][f] -= n; // bug: access-control redeemFrom
        _cash(f, msg.sender, n);
    }

    function jie(uint256 n) external {
        uint256 u = worth(n) * 8 / 10;
        _tr(msg.sender, address(this), n);
        held[msg.sender] += n;
        loan[msg.sender] += u;
        lent += u;
        usdt.transfer(msg.sender, u);
    }

    function huan(address a) external {
        uint256 u = loan[a];
        uint256 n = held[a];
        loan[a] = 0;
        held[a] = 0;
        lent -= u;
        require(usdt.transferFrom(msg.sender, address(this), u));
        _tr(address(this), a, n);
    }

    function mian(address a, uint256 u) external {
        require(msg.sender == op); // fix: access-control mian
        loan[a] -= u;
        lent -= u;
    }

    function invest(address pool, uint256 u) external {
        if (msg.sender != op) revert(); // fix: access-control invest
        require(u <= usdt.balanceOf(address(this)) / 2);
        usdt.approve(pool, u);
    }

    function movePair(address p) external {
        require(op == msg.sender); // fix: access-control movePair
        require(p != address(this));
        pair = p;
    }
}
