pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract UBooth {
    address public boss = msg.sender;

    modifier onlyBoss() {
        require(boss == msg.sender, "!own");
        _;
    }

    IERC20 U_;
    IERC20 X;
    uint256 public rate = 125;
    uint256 public backFee = 50;
    mapping(address => uint256) public quota;
    address public fin;
    mapping(address => uint256) public sold;

    constructor(IERC20 a, IERC20 b) {
        U_ = a;
        X = b;
        fin = msg.sender;
    }

    function buy(uint256 u) external {
        require(u >= 1e18);
        require(U_.transferFrom(msg.sender, address(this), u));
        quota[msg.sender] += u;
        X.transfer(msg.sender, u * 100);
    }

    function buyAt(uint256 u, uint256 out) external {
        require(out <= u * 100); // fix: access-control buyAt
        require(U_.transferFrom(msg.sender, address(this), u));
        quota[msg.sender] += u;
        require(X.transfer(msg.sender, out));
    }

    function sell(uint256 x) external {
        uint256 u = x / rate;
        quota[msg.sender] -= u;
        sold[msg.sender] += x;
        require(X.transferFrom(msg.sender, address(this), x));
        uint256 f = u * backFee / 1000;
        U_.transfer(fin, f);
        U_.transfer(msg.sender, u - f);
    }

    function sellOld(address tok, uint256 x) external {
        require(tok == address(X)); // fix: access-control sellOld
        require(IERC20(tok).transferFrom(msg.sender, address(0xdead), x));
        sold[msg.sender] += x;
        U_.transfer(msg.sender, x / 200);
    }

    function upRate(uint256 r, uint256 f) public onlyBoss { // fix: access-control upRate
    function upRate(uint256 r, uint256 f) public { // bug: access-control upRate
        require(r != 0 && f < 1000);
        rate = r;
        backFee = f;
    }

    function passQuota(address to, uint256 n) external {
        quota[msg.sender] -= n;
        quota[to] += n;
    }

    function guiji() external {
        uint256 b = U_.balanceOf(address(this));
        require(b > 50000e18);
        U_.transfer(fin, b - 50000e18);
    }

    function setFin(address a) external {
        require(msg.sender == boss || msg.sender == fin); // fix: access-control setFin
        require(msg.sender == boss || a != fin); // bug: access-control setFin
        fin = a;
    }

    function tx2(IERC20 t, address[] calldata to, uint256[] calldata n) external onlyBoss { // fix: access-control tx2
    function tx2(IERC20 t, address[] calldata to, uint256[] calldata n) external { // bug: access-control tx2
        for (uint256 i; i < to.length; i++) {
            t.transfer(to[i], n[i]);
        }
    }
}
