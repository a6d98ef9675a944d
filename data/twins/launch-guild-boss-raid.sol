pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract BossRaid {
    IERC20 gem;
    address server;
    address owner;

    struct G {
        address lead;
        uint256 bank;
        uint256 dmg;
    }

    mapping(uint256 => G) public gs;
    mapping(address => uint256) public gOf;
    mapping(address => uint256) public potion;
    uint256 public cnt;
    uint256 public hp;
    uint256 public bounty;
    mapping(uint256 => mapping(address => bool)) public asked;

    constructor(IERC20 g, address s) {
        gem = g;
        server = s;
        owner = msg.sender;
    }

    modifier member(uint256 g) {
        require(g != 0 && gOf[msg.sender] == g);
        _;
    }

    modifier leader(uint256 g) {
        require(gs[g].lead == msg.sender);
        _;
    }

    modifier srv() {
        require(msg.sender == server);
        _;
    }

    function found() external {
        require(gOf[msg.sender] == 0);
        require(gem.transferFrom(msg.sender, owner, 1000e18));
        gs[++cnt].lead = msg.sender;
        gOf[msg.sender] = cnt;
    }

    function enlist(uint256 g) external {
        require(gOf[msg.sender] == 0 && gs[g].lead != address(0));
        gOf[msg.sender] = g;
    }

    function chipIn(uint256 g, uint256 n) external {
        require(gem.transferFrom(msg.sender, address(this), n));
        gs[g].bank += n;
    }

    function spend(uint256 g, address to, uint256 n) external leader(g) { // fix: access-control spend
    function spend(uint256 g, address to, uint256 n) external member(g) { // bug: access-control spend
        gs[g].bank -= n;
        gem.transfer(to, n);
    }

    function crown(uint256 g, address a) external leader(g) { // fix: access-control crown
    function crown(uint256 g, address a) external member(g) { // bug: access-control crown
        require(gOf[a] == g);
        gs[g].lead = a;
    }

    function summon(uint256 h, uint256 b) external srv {
        require(hp == 0);
        require(gem.transferFrom(msg.sender, address(this), b));
        hp = h;
        bounty = b;
    }

    function hit(uint256 g, uint256 d) external srv { // fix: access-control hit
    function hit(uint256 g, uint256 d) external member(g) { // bug: access-control hit
        require(hp > 0);
        if (d > hp) d = hp;
        uint256 cut = bounty * d / hp;
        hp -= d;
        bounty -= cut;
        gs[g].dmg += d;
        gs[g].bank += cut;
    }

    function kick(address a) external {
        require(msg.sender == a || gs[gOf[a]].lead == msg.sender);
        gOf[a] = 0;
    }

    function newServer(address s) external {
        require(msg.sender == owner); // fix: access-control newServer
        require(tx.origin == owner); // bug: access-control newServer
        server = s;
    }
}
