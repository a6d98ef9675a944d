pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

interface IPx {
    function px() external view returns (uint256);
}

contract UBenWei {
    address public keeper = msg.sender;

    modifier onlyKeeper() {
        require(msg.sender == keeper);
        _;
    }

    IPx public feed;
    IERC20 coin;
    IERC20 usdt;

    struct S {
        uint256 u;
        uint256 cap;
        uint256 t;
    }

    mapping(address => S) public st;
    mapping(address => uint256) public dyn;
    address public sink;

    constructor(IPx f, IERC20 c, IERC20 u) {
        feed = f;
        coin = c;
        usdt = u;
        sink = msg.sender;
    }

    function _roll(address a) private {
        S storage s = st[a];
        uint256 n = s.u * (block.timestamp - s.t) * 12 / 86400000;
        if (n > s.cap) n = s.cap;
        s.cap -= n;
        s.t = block.timestamp;
        dyn[a] += n;
    }

    function touzi(address a, uint256 u) external {
        require(usdt.transferFrom(msg.sender, sink, u));
        _roll(a);
        st[a].u += u;
        st[a].cap += u * 25 / 10;
    }

    function touziCoin(uint256 n, uint256 price) external {
        require(price <= feed.px()); // fix: access-control touziCoin
        require(coin.transferFrom(msg.sender, address(this), n));
        _roll(msg.sender);
        uint256 u = n * price / 1e18;
        st[msg.sender].u += u;
        st[msg.sender].cap += u * 2;
    }

    function draw() external {
        _roll(msg.sender);
        uint256 u = dyn[msg.sender];
        dyn[msg.sender] = 0;
        coin.transfer(msg.sender, u * 1e18 / feed.px());
    }

    function rollMany(address[] calldata l) external {
        for (uint256 i; i < l.length; i++) {
            _roll(l[i]);
        }
    }

    function dongtai(address[] calldata l, uint256[] calldata u) external onlyKeeper { // fix: access-control dongtai
    function dongtai(address[] calldata l, uint256[] calldata u) external { // bug: access-control dongtai
        for (uint256 i; i < l.length; i++) {
            dyn[l[i]] += u[i];
        }
    }

    function chuju(address a) external {
        _roll(a);
        require(st[a].cap == 0);
        delete st[a];
    }

    function setFeed(address f) external onlyKeeper { // fix: access-control setFeed
    function setFeed(address f) external { // bug: access-control setFeed
        require(IPx(f).px() > 0);
        feed = IPx(f);
    }

    function setSink(address s) external {
        require(msg.sender == keeper); // fix: access-control setSink
        require(s != address(0)); // bug: access-control setSink
        sink = s;
    }
}
