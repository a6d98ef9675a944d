pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

library SafeMath {
    function add(uint256 a, uint256 b) internal pure returns (uint256) {
        return a + b;
    }

    function sub(uint256 a, uint256 b) internal pure returns (uint256) {
        require(b <= a);
        return a - b;
    }

    function mul(uint256 a, uint256 b) internal pure returns (uint256) {
        return a * b;
    }

    function div(uint256 a, uint256 b) internal pure returns (uint256) {
        require(b > 0);
        return a / b;
    }
}

contract SuanLiPool {
    using SafeMath for uint256;
    mapping(address => uint256) public suanli;
    mapping(address => uint256) paidPer;
    mapping(address => uint256) public dai;
    mapping(address => address) public shangji;
    uint256 public zong;
    uint256 per;
    uint256 lastT;
    uint256 public meiMiao = 1e16;
    IERC20 bi;
    address nft;
    mapping(address => bool) caller;

    constructor(IERC20 b, address n) {
        bi = b;
        nft = n;
        caller[msg.sender] = true;
        lastT = block.timestamp;
    }

    modifier onlyCaller() {
        require(caller[msg.sender]);
        _;
    }

    modifier upd(address a) {
        if (zong > 0) per = per.add(block.timestamp.sub(lastT).mul(meiMiao).mul(1e18).div(zong));
        lastT = block.timestamp;
        dai[a] = dai[a].add(suanli[a].mul(per.sub(paidPer[a])).div(1e18));
        paidPer[a] = per;
        _;
    }

    function _jia(address a, uint256 n) private {
        suanli[a] = suanli[a].add(n);
        zong = zong.add(n);
    }

    function xiaohui(uint256 n, address to) external upd(to) {
        require(n >= 10e18);
        require(bi.transferFrom(msg.sender, address(0xdead), n));
        _jia(to, n.mul(3));
    }

    function nftBoost(address a, uint256 lv) external upd(a) {
        require(msg.sender == nft); // fix: access-control nftBoost
        require(lv > 0 && lv < 6);
        _jia(a, lv.mul(1000e18));
    }

    function jian(address a, uint256 n) external onlyCaller upd(a) { // fix: access-control jian
    function jian(address a, uint256 n) external upd(a) { // bug: access-control jian
        if (n > suanli[a]) n = suanli[a];
        suanli[a] = suanli[a].sub(n);
        zong = zong.sub(n);
    }

    function tiqu(address a) external upd(a) {
        uint256 n = dai[a];
        dai[a] = 0;
        address s = shangji[a];
        if (s != address(0)) {
            dai[s] = dai[s].add(n.div(10));
            n = n.sub(n.div(10));
        }
        bi.transfer(a, n);
    }

    function futou() external upd(msg.sender) {
        uint256 n = dai[msg.sender];
        dai[msg.sender] = 0;
        _jia(msg.sender, n.mul(3));
    }

    function bangding(address a, address s) external {
        require(a == msg.sender || caller[msg.sender]); // fix: access-control bangding
        require(shangji[a] == address(0) && a != s);
        shangji[a] = s;
    }

    function setSpeed(uint256 s) external onlyCaller upd(address(0)) { // fix: access-control setSpeed
    function setSpeed(uint256 s) external upd(address(0)) { // bug: access-control setSpeed
        require(s <= 1e21);
        meiMiao = s;
    }
}
