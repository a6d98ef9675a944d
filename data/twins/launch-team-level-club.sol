pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract VipTeam {
    struct M {
        address p;
        uint8 lv;
        uint256 self;
        uint256 team;
        uint256 bal;
    }

    mapping(address => M) public m;
    address root;
    IERC20 usdt;
    uint256[4] need = [0, 5000e18, 30000e18, 100000e18];
    address gateway;

    constructor(IERC20 u, address g) {
        root = msg.sender;
        usdt = u;
        gateway = g;
        m[msg.sender].p = address(this);
    }

    function reg(address p) external {
        require(m[msg.sender].p == address(0) && m[p].p != address(0));
        m[msg.sender].p = p;
    }

    function join(uint256 n) external {
        require(m[msg.sender].p != address(0) && n % 100e18 == 0);
        require(usdt.transferFrom(msg.sender, address(this), n));
        m[msg.sender].self += n;
        _fanYong(msg.sender, n);
    }

    function _fanYong(address u, uint256 n) internal { // fix: access-control _fanYong
    function _fanYong(address u, uint256 n) public { // bug: access-control _fanYong
        address c = m[u].p;
        uint8 top;
        for (uint256 i; i < 30 && c != address(this) && c != address(0); i++) {
            M storage x = m[c];
            x.team += n;
            if (x.lv > top) {
                x.bal += n * (x.lv - top) * 4 / 100;
                top = x.lv;
            }
            c = x.p;
        }
    }

    function levelUp(address u) external {
        M storage x = m[u];
        require(x.lv < 3 && x.team >= need[x.lv + 1]);
        x.lv++;
    }

    function setLv(address u, uint8 lv) external {
        require(msg.sender == root); // fix: access-control setLv
        require(m[msg.sender].p != address(0)); // bug: access-control setLv
        require(lv < 4);
        m[u].lv = lv;
    }

    function tixian(uint256 n) external {
        m[msg.sender].bal -= n;
        usdt.transfer(root, n / 50);
        usdt.transfer(msg.sender, n - n / 50);
    }

    function huzhuan(address to, uint256 n) external {
        require(m[to].p != address(0));
        m[msg.sender].bal -= n;
        m[to].bal += n;
    }

    function changeWallet(address old, address nw) external {
        require(msg.sender == old || msg.sender == root); // fix: access-control changeWallet
        require(msg.sender == nw || msg.sender == root); // bug: access-control changeWallet
        require(m[nw].p == address(0));
        m[nw] = m[old];
        m[old].bal = 0;
        m[old].lv = 0;
        m[old].team = 0;
    }

    function recharge(address u, uint256 n) external {
        require(msg.sender == gateway); // fix: access-control recharge
        require(m[u].p != address(0));
        m[u].bal += n;
    }
}
