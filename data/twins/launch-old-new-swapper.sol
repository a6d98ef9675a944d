pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

interface IV1 {
    function balanceOf(address a) external view returns (uint256);
    function lockedOf(address a) external view returns (uint256);
}

contract PhoenixV3 {
    address public _admin = msg.sender;

    modifier onlyAdmin() {
        require(_admin == msg.sender, "!own");
        _;
    }

    address public v2;
    address public v2Lock;
    uint256 public ratio = 1000;
    mapping(address => bool) public mapped;
    mapping(address => uint256) public snap;
    uint256 public totalSupply;
    mapping(address => uint256) public _held;
    mapping(address => mapping(address => uint256)) public _ok;

    function balanceOf(address account) public view returns (uint256) {
        return _held[account];
    }

    function approve(address spender, uint256 amount) public returns (bool) {
        _ok[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address recipient, uint256 amount) public returns (bool) {
        _pass(msg.sender, recipient, amount);
        return true;
    }

    function transferFrom(address sender, address recipient, uint256 amount) public returns (bool) {
        uint256 left = _ok[sender][msg.sender];
        require(left >= amount);
        _ok[sender][msg.sender] = left - amount;
        _pass(sender, recipient, amount);
        return true;
    }

    function _pass(address src, address dst, uint256 wad) internal {
        require(src != address(0));
        _held[src] -= wad;
        _held[dst] += wad;
    }

    constructor(address o, address l) {
        v2 = o;
        v2Lock = l;
    }

    function _make(address a, uint256 n) private {
        require(totalSupply + n <= 5e26);
        totalSupply += n;
        _held[a] += n;
    }

    function yingshe(uint256 n) external {
        require(IERC20(v2).transferFrom(msg.sender, address(0xdead), n));
        _make(msg.sender, n * ratio / 1000);
    }

    function yingsheLocked(address locker) external {
        require(!mapped[msg.sender]);
        mapped[msg.sender] = true;
        uint256 n = IV1(v2Lock).lockedOf(msg.sender); // fix: access-control yingsheLocked
        uint256 n = IV1(locker).lockedOf(msg.sender); // bug: access-control yingsheLocked
        require(n > 0 && locker != address(0));
        _make(msg.sender, n);
    }

    function putSnap(address[] calldata a, uint256[] calldata n) external onlyAdmin {
        for (uint256 i; i < a.length; i++) {
            snap[a[i]] = n[i];
        }
    }

    function fromSnap(address a) external {
        uint256 n = snap[a];
        delete snap[a];
        _make(a, n);
    }

    function partSnap(uint256 n) external {
        require(snap[msg.sender] > 0);
        snap[msg.sender] -= n; // fix: access-control partSnap
        snap[msg.sender] = 0; // bug: access-control partSnap
        _make(msg.sender, n);
    }

    function setV2(address o, uint256 r) external onlyAdmin { // fix: access-control setV2
    function setV2(address o, uint256 r) external { // bug: access-control setV2
        require(r > 0);
        v2 = o;
        ratio = r;
    }

    function reopen(address a) external onlyAdmin { // fix: access-control reopen
    function reopen(address a) external { // bug: access-control reopen
        require(mapped[a]);
        mapped[a] = false;
    }

    function burn(uint256 n) external {
        _held[msg.sender] -= n;
        totalSupply -= n;
    }
}
