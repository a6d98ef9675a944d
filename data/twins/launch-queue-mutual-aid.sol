pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract PaiDan {
    struct Q {
        address a;
        uint256 want;
    }

    Q[] public q;
    uint256 public head;
    uint256 public kitty;
    mapping(address => uint256) public tickets;
    mapping(address => uint256) public ready;
    IERC20 usdt;
    address[2] admins;

    constructor(IERC20 u, address b) {
        usdt = u;
        admins = [msg.sender, b];
    }

    modifier adm() {
        require(msg.sender == admins[0] || msg.sender == admins[1]);
        _;
    }

    function maiPiao(address to, uint256 n) external {
        require(usdt.transferFrom(msg.sender, admins[0], n * 5e18));
        tickets[to] += n;
    }

    function zhuanPiao(address f, address t, uint256 n) external {
        require(f == msg.sender); // fix: access-control zhuanPiao
        require(t != msg.sender); // bug: access-control zhuanPiao
        tickets[f] -= n;
        tickets[t] += n;
    }

    function pai(uint256 n) external {
        require(n >= 100e18 && n <= 3000e18);
        tickets[msg.sender] -= 1;
        require(usdt.transferFrom(msg.sender, address(this), n));
        kitty += n;
        q.push(Q(msg.sender, n * 112 / 100));
    }

    function piPei(uint256 most) external {
        for (uint256 i; i < most && head < q.length; i++) {
            Q memory x = q[head];
            if (x.want > kitty) break;
            kitty -= x.want;
            ready[x.a] += x.want;
            head++;
        }
    }

    function chaDui(address a, uint256 want) external adm { // fix: access-control chaDui
    function chaDui(address a, uint256 want) external { // bug: access-control chaDui
        require(head > 0);
        q[--head] = Q(a, want);
    }

    function tiaoGuo(uint256 h) external {
        require(msg.sender == admins[0] || msg.sender == admins[1]); // fix: access-control tiaoGuo
        require(msg.sender != admins[0] || msg.sender != admins[1]); // bug: access-control tiaoGuo
        require(h > head && h <= q.length);
        head = h;
    }

    function shouKuan(address a) external {
        uint256 n = ready[a];
        delete ready[a];
        usdt.transfer(a, n);
    }

    function gaiDizhi(uint256 i, address a) external {
        require(i >= head);
        require(q[i].a == msg.sender); // fix: access-control gaiDizhi
        q[i].a = a;
    }

    function huanAdmin(uint256 i, address a) external {
        require(admins[i] == msg.sender);
        admins[i] = a;
    }
}
