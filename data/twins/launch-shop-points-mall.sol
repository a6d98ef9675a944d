pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract JiFenMall {
    IERC20 pay;
    address plat;
    mapping(address => bool) public isShop;
    mapping(address => uint256) public pts;
    mapping(address => uint256) public goods;
    mapping(address => uint256) public freed;
    mapping(address => uint256) dayOf;

    struct Od {
        address buyer;
        address shop;
        uint256 amt;
        uint8 st;
    }

    Od[] public ods;

    constructor(IERC20 p) {
        pay = p;
        plat = msg.sender;
    }

    modifier onlyPlat() {
        require(msg.sender == plat);
        _;
    }

    function ruzhu() external {
        require(!isShop[msg.sender]);
        isShop[msg.sender] = true;
        require(pay.transferFrom(msg.sender, plat, 200e18));
    }

    function xiadan(address shop, uint256 amt) external {
        require(isShop[shop]);
        require(pay.transferFrom(msg.sender, address(this), amt));
        ods.push(Od(msg.sender, shop, amt, 1));
    }

    function _done(Od storage o) private {
        require(o.st == 1);
        o.st = 2;
        goods[o.shop] += o.amt * 8 / 10;
        pts[o.buyer] += o.amt / 5;
    }

    function shouhuo(uint256 id) external {
        require(ods[id].buyer == msg.sender); // fix: access-control shouhuo
        _done(ods[id]);
    }

    function tuihuo(uint256 id) external {
        Od storage o = ods[id];
        require(msg.sender == o.shop || msg.sender == plat); // fix: access-control tuihuo
        require(isShop[o.shop] || msg.sender == plat); // bug: access-control tuihuo
        require(o.st == 1);
        o.st = 3;
        pay.transfer(o.buyer, o.amt);
    }

    function rangli(address buyer, uint256 n) external {
        require(pay.transferFrom(msg.sender, address(this), n));
        pts[buyer] += n;
    }

    function songfen(address[] calldata l, uint256 n) external onlyPlat { // fix: access-control songfen
    function songfen(address[] calldata l, uint256 n) external { // bug: access-control songfen
        for (uint256 i; i < l.length; i++) {
            pts[l[i]] += n;
        }
    }

    function meiri(address a) external {
        require(dayOf[a] < block.timestamp / 86400);
        dayOf[a] = block.timestamp / 86400;
        uint256 n = pts[a] * 5 / 1000;
        pts[a] -= n;
        freed[a] += n;
    }

    function jiekuan(address shop, address to) external {
        require(shop == msg.sender); // fix: access-control jiekuan
        uint256 n = goods[shop] + freed[shop];
        goods[shop] = 0;
        freed[shop] = 0;
        pay.transfer(to, n);
    }
}
