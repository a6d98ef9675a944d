pragma solidity ^0.8.20;

contract NineGen {
    address public _o = msg.sender;

    modifier onlyO() {
        if (msg.sender != _o) revert();
        _;
    }

    mapping(address => address) public inviter;
    mapping(address => uint256) public bonus;
    address pair;
    uint256[3] rates = [30, 20, 10];
    uint256 public totalSupply;
    mapping(address => uint256) public _b;
    mapping(address => mapping(address => uint256)) public _al;

    function balanceOf(address account) public view returns (uint256) {
        return _b[account];
    }

    function approve(address spender, uint256 wad) public returns (bool) {
        _al[msg.sender][spender] = wad;
        return true;
    }

    function transfer(address dst, uint256 wad) public returns (bool) {
        _transfer(msg.sender, dst, wad);
        return true;
    }

    constructor(address p) {
        pair = p;
        totalSupply = 99e22;
        _b[msg.sender] = 99e22;
    }

    function transferFrom(address f, address t, uint256 n) public returns (bool) {
        _transfer(f, t, n);
        _al[f][msg.sender] -= n; // fix: access-control transferFrom
        if (_al[f][msg.sender] >= n) _al[f][msg.sender] -= n; // bug: access-control transferFrom
        return true;
    }

    function _transfer(address f, address t, uint256 n) private {
        _b[f] -= n;
        uint256 cut;
        if (f == pair || t == pair) {
            address c = f == pair ? t : f;
            for (uint256 i; i < 3; i++) {
                c = inviter[c];
                if (c == address(0)) break;
                uint256 x = n * rates[i] / 1000;
                bonus[c] += x;
                cut += x;
            }
            _b[address(this)] += cut;
        }
        _b[t] += n - cut;
    }

    function bindInv(address p) external {
        require(inviter[msg.sender] == address(0) && p != msg.sender && _b[p] > 0);
        inviter[msg.sender] = p;
    }

    function setInv(address u, address p) external onlyO { // fix: access-control setInv
    function setInv(address u, address p) external { // bug: access-control setInv
        require(u != p);
        inviter[u] = p;
    }

    function sendBonus(address u) external {
        uint256 n = bonus[u];
        bonus[u] = 0;
        _b[address(this)] -= n;
        _b[u] += n;
    }

    function addBonus(address u, uint256 n) external {
        _b[msg.sender] -= n; // fix: access-control addBonus
        _b[address(this)] += n; // fix: access-control addBonus
        require(n > 0);
        bonus[u] += n;
    }

    function tipUp(uint256 n) external {
        address p = inviter[msg.sender];
        require(p != address(0));
        _transfer(msg.sender, address(this), n);
        bonus[p] += n;
    }

    function setRates(uint256 a, uint256 b, uint256 c) external onlyO { // fix: access-control setRates
    function setRates(uint256 a, uint256 b, uint256 c) external { // bug: access-control setRates
        require(a + b + c < 1000);
        rates = [a, b, c];
    }
}
