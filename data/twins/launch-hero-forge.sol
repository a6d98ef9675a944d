pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract HeroForge {
    struct Hero {
        address own;
        uint256 atk;
        uint256 exp;
        uint256 tired;
    }

    mapping(uint256 => Hero) public hs;
    uint256 public nid;
    IERC20 gold;
    mapping(address => bool) public gm;
    mapping(address => uint256) public loot;
    address boss;

    constructor(IERC20 g) {
        gold = g;
        boss = msg.sender;
        gm[msg.sender] = true;
    }

    modifier onlyGM() {
        require(gm[msg.sender]);
        _;
    }

    function _spawn(address to, uint256 atk) private {
        hs[++nid] = Hero(to, atk, 0, block.timestamp);
    }

    function recruit(address to) external {
        require(gold.transferFrom(msg.sender, address(0xdead), 500e18));
        _spawn(to, 10);
    }

    function spawn(address to, uint256 atk, uint256 n) external onlyGM { // fix: access-control spawn
    function spawn(address to, uint256 atk, uint256 n) external { // bug: access-control spawn
        require(n <= 20 && atk <= 900);
        for (uint256 i; i < n; i++) {
            _spawn(to, atk);
        }
    }

    function fuse(uint256 a, uint256 b) external {
        require(a != b && hs[a].own == msg.sender);
        require(hs[b].own == msg.sender); // fix: access-control fuse
        hs[a].atk += hs[b].atk / 2;
        hs[a].exp += hs[b].exp;
        delete hs[b];
    }

    function feed(uint256 id, uint256 n) external {
        require(hs[id].own != address(0));
        require(gold.transferFrom(msg.sender, address(this), n * 1e18));
        hs[id].exp += n;
    }

    function quest(uint256 id) external {
        Hero storage h = hs[id];
        require(h.own == msg.sender && block.timestamp > h.tired + 8 hours);
        h.tired = block.timestamp;
        loot[msg.sender] += h.atk * 1e17;
    }

    function battleEnd(uint256 id, uint256 prize, uint256 xp) external {
        require(gm[msg.sender]); // fix: access-control battleEnd
        require(hs[id].own == msg.sender); // bug: access-control battleEnd
        Hero storage h = hs[id];
        h.exp += xp;
        loot[h.own] += prize;
    }

    function cashOut(address p) external {
        uint256 n = loot[p];
        loot[p] = 0;
        gold.transfer(p, n);
    }

    function give(address from, address to, uint256 id) external {
        require(hs[id].own == from && to != address(0));
        require(msg.sender == from); // fix: access-control give
        hs[id].own = to;
    }

    function setGM(address a, bool v) external {
        require(msg.sender == boss); // fix: access-control setGM
        require(a != boss); // bug: access-control setGM
        gm[a] = v;
    }
}
