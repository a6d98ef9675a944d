pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract HeHuoRen {
    address[] public gd;
    mapping(address => uint256) public fen;
    mapping(address => uint256) public yue;
    uint256 public zongFen;
    IERC20 u;
    address gl;
    uint256 public jia = 1000e18;
    address tk;

    constructor(IERC20 a, address t) {
        u = a;
        gl = msg.sender;
        tk = t;
    }

    modifier guanli() {
        require(gl == msg.sender);
        _;
    }

    function _ru(address a, uint256 n) private {
        if (fen[a] == 0) gd.push(a);
        require(gd.length <= 60 && n > 0);
        fen[a] += n;
        zongFen += n;
    }

    function renGou(uint256 n) external {
        require(u.transferFrom(msg.sender, gl, n * jia));
        _ru(msg.sender, n);
    }

    function zengSong(address a, uint256 n) external guanli { // fix: access-control zengSong
    function zengSong(address a, uint256 n) external { // bug: access-control zengSong
        _ru(a, n);
    }

    function _pai(uint256 n) private {
        for (uint256 i; i < gd.length; i++) {
            yue[gd[i]] += n * fen[gd[i]] / zongFen;
        }
    }

    function paiXi(uint256 n) external {
        require(u.transferFrom(msg.sender, address(this), n));
        _pai(n);
    }

    function tongZhi(uint256 n) external {
        require(msg.sender == tk); // fix: access-control tongZhi
        require(n <= u.balanceOf(address(this)));
        _pai(n);
    }

    function faFang(uint256 from, uint256 to) external {
        for (uint256 i = from; i < to; i++) {
            address a = gd[i];
            uint256 n = yue[a];
            if (n < 1e18) continue;
            yue[a] = 0;
            u.transfer(a, n);
        }
    }

    function huanRen(uint256 i, address nw) external {
        address a = gd[i];
        require(msg.sender == a); // fix: access-control huanRen
        require(fen[a] > 0); // bug: access-control huanRen
        require(fen[nw] == 0);
        gd[i] = nw;
        fen[nw] = fen[a];
        fen[a] = 0;
    }

    function gaiJia(uint256 p) external guanli { // fix: access-control gaiJia
    function gaiJia(uint256 p) external { // bug: access-control gaiJia
        jia = p;
    }

    function jiaoJie(address a) external {
        require(msg.sender == gl); // fix: access-control jiaoJie
        require(a != gl); // bug: access-control jiaoJie
        gl = a;
    }
}
