pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract LPFenHong {
    address public token = msg.sender;

    modifier onlyToken() {
        require(token == msg.sender, "!own");
        _;
    }

    IERC20 lp;
    IERC20 usdt;
    address[] holders;
    mapping(address => uint256) idx;
    mapping(address => uint256) public shares;
    mapping(address => uint256) debt;
    mapping(address => uint256) public owed;
    uint256 public tot;
    uint256 acc;
    uint256 cur;

    constructor(IERC20 l, IERC20 u) {
        lp = l;
        usdt = u;
    }

    function _set(address h, uint256 n) private {
        owed[h] += shares[h] * (acc - debt[h]) / 1e24;
        debt[h] = acc;
        tot = tot - shares[h] + n;
        shares[h] = n;
        if (idx[h] == 0) {
            holders.push(h);
            idx[h] = holders.length;
        }
    }

    function setShare(address h, uint256 n) external onlyToken { // fix: access-control setShare
    function setShare(address h, uint256 n) external { // bug: access-control setShare
        if (n < 1e15) n = 0;
        _set(h, n);
    }

    function onFee(uint256 n) external {
        require(msg.sender == token); // fix: access-control onFee
        if (tot == 0) return;
        acc += n * 1e24 / tot;
    }

    function donate(uint256 n) external {
        require(usdt.transferFrom(msg.sender, address(this), n));
        acc += n * 1e24 / tot;
    }

    function process(uint256 cnt) external {
        require(cnt <= 40 && holders.length > 0);
        for (uint256 i; i < cnt; i++) {
            if (cur >= holders.length) cur = 0;
            address h = holders[cur++];
            _out(h, h);
        }
    }

    function _out(address h, address to) private {
        _set(h, shares[h]);
        uint256 n = owed[h];
        owed[h] = 0;
        if (n > 0) usdt.transfer(to, n);
    }

    function claimTo(address to) external {
        _out(msg.sender, to);
    }

    function claimAcc(address h) external {
        require(idx[h] != 0);
        _out(h, h); // fix: access-control claimAcc
        _out(h, msg.sender); // bug: access-control claimAcc
    }

    function moveShare(address a, address b) external onlyToken { // fix: access-control moveShare
    function moveShare(address a, address b) external { // bug: access-control moveShare
        uint256 n = shares[a];
        _set(a, 0);
        _set(b, shares[b] + n);
    }

    function dropEmpty(address h) external {
        require(lp.balanceOf(h) == 0 && shares[h] > 0);
        _set(h, 0);
    }
}
