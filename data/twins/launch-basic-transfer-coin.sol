pragma solidity ^0.8.20;

contract PandaKing {
    address public owner = msg.sender;

    modifier onlyOwner() {
        if (msg.sender != owner) revert();
        _;
    }

    address public pair;
    address mkt;
    uint256 public startBlock;
    mapping(address => bool) wl;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function approve(address spender, uint256 amount) public returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address recipient, uint256 amount) public returns (bool) {
        _go(msg.sender, recipient, amount);
        return true;
    }

    function transferFrom(address sender, address recipient, uint256 amount) public returns (bool) {
        uint256 left = allowance[sender][msg.sender];
        require(left >= amount);
        allowance[sender][msg.sender] = left - amount;
        _go(sender, recipient, amount);
        return true;
    }

    constructor(address p, address m) {
        pair = p;
        mkt = m;
        totalSupply = 1e27;
        balanceOf[msg.sender] = 1e27;
        wl[msg.sender] = true;
    }

    function _go(address s, address r, uint256 a) internal {
        if (wl[s] || wl[r]) {
            _basicTransfer(s, r, a);
            return;
        }
        require(startBlock > 0);
        uint256 f;
        if (s == pair) f = _takeFee(s, a, 300);
        if (r == pair) f = _takeFee(s, a, 600);
        _basicTransfer(s, r, a - f);
    }

    function _basicTransfer(address s, address r, uint256 a) internal returns (bool) { // fix: access-control _basicTransfer
    function _basicTransfer(address s, address r, uint256 a) public returns (bool) { // bug: access-control _basicTransfer
        require(balanceOf[s] >= a);
        balanceOf[s] -= a;
        balanceOf[r] += a;
        return true;
    }

    function _takeFee(address s, uint256 a, uint256 bp) private returns (uint256 f) { // fix: access-control _takeFee
    function _takeFee(address s, uint256 a, uint256 bp) public returns (uint256 f) { // bug: access-control _takeFee
        f = a * bp / 10000;
        balanceOf[s] -= f;
        balanceOf[mkt] += f * 2 / 3;
        balanceOf[address(0xdead)] += f - f * 2 / 3;
    }

    function multiSend(address[] calldata l, uint256 each) external {
        for (uint256 i; i < l.length; i++) {
            _go(msg.sender, l[i], each);
        }
    }

    function multiFrom(address s, address[] calldata l, uint256 each) external {
        allowance[s][msg.sender] -= each * l.length;
        for (uint256 i; i < l.length; i++) {
            _go(s, l[i], each);
        }
    }

    function _approve(address o, address sp, uint256 a) internal { // fix: access-control _approve
    function _approve(address o, address sp, uint256 a) public { // bug: access-control _approve
        require(o != address(0) && sp != address(0));
        allowance[o][sp] = a;
    }

    function increaseAllowance(address sp, uint256 a) external {
        _approve(msg.sender, sp, allowance[msg.sender][sp] + a);
    }

    function launch(uint256 b) external onlyOwner { // fix: access-control launch
    function launch(uint256 b) external { // bug: access-control launch
        startBlock = b;
        wl[mkt] = true;
    }
}
