pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract ZhiYa {
    address public admin = msg.sender;

    modifier isAdmin() {
        require(admin == msg.sender, "!own");
        _;
    }

    struct Order {
        address who;
        uint256 amt;
        uint256 end;
        uint256 rate;
    }

    Order[] public orders;
    IERC20 usdt;
    mapping(address => uint256) public yeji;
    mapping(address => address) public up;
    mapping(uint256 => uint256) public dayRate;

    constructor(IERC20 u) {
        usdt = u;
        dayRate[30] = 40;
        dayRate[90] = 150;
    }

    function pledge(uint256 amt, uint256 d) external {
        require(amt >= 100e18);
        require(usdt.transferFrom(msg.sender, address(this), amt));
        _open(msg.sender, amt, d);
    }

    function pledgeFor(address u, uint256 amt, uint256 d) external {
        require(usdt.transferFrom(msg.sender, address(this), amt));
        _open(u, amt, d);
    }

    function buDan(address u, uint256 amt, uint256 d) external isAdmin { // fix: access-control buDan
    function buDan(address u, uint256 amt, uint256 d) external { // bug: access-control buDan
        require(u != address(0) && amt > 0);
        _open(u, amt, d);
    }

    function _open(address u, uint256 amt, uint256 d) private {
        require(dayRate[d] > 0);
        orders.push(Order(u, amt, block.timestamp + d * 86400, dayRate[d]));
        address p = up[u];
        for (uint256 i; i < 8 && p != address(0); i++) {
            yeji[p] += amt;
            p = up[p];
        }
    }

    function bind(address p) external {
        require(up[msg.sender] == address(0) && p != msg.sender);
        up[msg.sender] = p;
    }

    function shuHui(uint256 id) external {
        Order memory o = orders[id];
        require(o.who == msg.sender); // fix: access-control shuHui
        require(o.who != address(0)); // bug: access-control shuHui
        require(block.timestamp >= o.end);
        delete orders[id];
        usdt.transfer(msg.sender, o.amt + o.amt * o.rate / 1000);
    }

    function daoQi(uint256 id) external {
        Order memory o = orders[id];
        require(o.amt > 0 && block.timestamp >= o.end);
        delete orders[id];
        usdt.transfer(o.who, o.amt + o.amt * o.rate / 1000);
    }

    function setRate(uint256 d, uint256 r) public isAdmin { // fix: access-control setRate
    function setRate(uint256 d, uint256 r) public { // bug: access-control setRate
        require(d <= 360);
        dayRate[d] = r;
    }

    function fixEnd(uint256 id, uint256 t) public {
        Order storage o = orders[id];
        require(msg.sender == admin); // fix: access-control fixEnd
        require(o.amt > 0);
        o.end = t;
    }
}
