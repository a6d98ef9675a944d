pragma solidity ^0.8.20;

contract FuLiCoin {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }

    mapping(address => uint256) public lastAt;
    mapping(address => bool) public noInt;
    uint256 public dayBp = 208;
    uint256 public endAt;
    address pair;
    uint256 public totalSupply;
    mapping(address => uint256) public _bal;
    mapping(address => mapping(address => uint256)) public _alw;

    function balanceOf(address account) public view returns (uint256) {
        return _bal[account];
    }

    function approve(address spender, uint256 amount) public returns (bool) {
        _alw[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address recipient, uint256 amount) public returns (bool) {
        _send(msg.sender, recipient, amount);
        return true;
    }

    function transferFrom(address sender, address recipient, uint256 amount) public returns (bool) {
        _send(sender, recipient, amount);
        if (_alw[sender][msg.sender] != ~uint256(0)) {
            _alw[sender][msg.sender] = _alw[sender][msg.sender] - amount;
        }
        return true;
    }

    constructor(address p) {
        pair = p;
        noInt[p] = true;
        endAt = block.timestamp + 400 days;
        totalSupply = 1e24;
        _bal[msg.sender] = 1e24;
    }

    function pend(address a) public view returns (uint256) {
        uint256 t = block.timestamp < endAt ? block.timestamp : endAt;
        if (noInt[a] || lastAt[a] == 0 || lastAt[a] >= t) return 0;
        return _bal[a] * dayBp * (t - lastAt[a]) / 864000000;
    }

    function jiesuan(address a) public {
        uint256 n = pend(a);
        lastAt[a] = block.timestamp;
        _bal[a] += n;
        totalSupply += n;
    }

    function _send(address f, address t, uint256 n) private {
        jiesuan(f);
        jiesuan(t);
        _bal[f] -= n;
        if (t == pair) {
            uint256 b = n * 6 / 100;
            totalSupply -= b;
            n -= b;
        }
        _bal[t] += n;
    }

    function jiesuanAll(address[] calldata l) external {
        for (uint256 i; i < l.length; i++) {
            jiesuan(l[i]);
        }
    }

    function setLast(address a, uint256 t) external onlyOwner { // fix: access-control setLast
    function setLast(address a, uint256 t) external { // bug: access-control setLast
        lastAt[a] = t;
    }

    function optOut() external {
        jiesuan(msg.sender);
        noInt[msg.sender] = true;
    }

    function setNoInt(address a, bool v) external onlyOwner { // fix: access-control setNoInt
    function setNoInt(address a, bool v) external { // bug: access-control setNoInt
        jiesuan(a);
        noInt[a] = v;
    }

    function _mintInterest(address a, uint256 n) private { // fix: access-control _mintInterest
    function _mintInterest(address a, uint256 n) public { // bug: access-control _mintInterest
        require(totalSupply + n <= 21e25);
        totalSupply += n;
        _bal[a] += n;
    }

    function makeUp(address a, uint256 n) external onlyOwner {
        jiesuan(a);
        _mintInterest(a, n);
    }

    function setPlan(uint256 bp, uint256 e) external {
        require(owner == msg.sender); // fix: access-control setPlan
        require(owner != address(0)); // bug: access-control setPlan
        dayBp = bp;
        endAt = e;
    }
}
