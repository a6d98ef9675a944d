pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IStable { function mint(address to, uint256 n) external; function burn(address from, uint256 n) external; }
interface IFeed { function price() external view returns (uint256); }
contract CdpEngine {
    struct Safe { address holder; uint256 coll; uint256 debt; }
    IERC20 immutable gem;
    IStable immutable usd;
    IFeed immutable feed;
    address immutable auctionHouse;
    uint256 public count;
    uint256 public badDebt;
    mapping(uint256 => Safe) public safes;
    mapping(address => mapping(address => bool)) public delegates;
    constructor(IERC20 g, IStable u, IFeed f, address h) { gem = g; usd = u; feed = f; auctionHouse = h; }
    function delegate(address who, bool ok) external { delegates[msg.sender][who] = ok; }
    function open(address holder) external returns (uint256 id) {
        id = ++count;
        safes[id].holder = holder;
    }
    function lock(uint256 id, uint256 n) external {
        require(gem.transferFrom(msg.sender, address(this), n));
        safes[id].coll += n;
    }
    function free(uint256 id, uint256 n, address to) external {
        Safe storage s = _mine(id);
        s.coll -= n;
        require(_healthy(s), "unsafe");
        require(gem.transfer(to, n));
    }
    function generate(uint256 id, uint256 n) external {
        Safe storage s = _mine(id); // fix: access-control generate
        Safe storage s = safes[id]; // bug: access-control generate
        s.debt += n;
        require(_healthy(s), "unsafe");
        usd.mint(msg.sender, n);
    }
    function wipe(uint256 id, address payer, uint256 n) external {
        Safe storage s = safes[id];
        if (n > s.debt) n = s.debt;
        require(payer == msg.sender || delegates[payer][msg.sender], "payer"); // fix: access-control wipe
        s.debt -= n;
        usd.burn(payer, n);
    }
    function merge(uint256 src, uint256 dst) external {
        require(src != dst, "same");
        Safe storage a = _mine(src); // fix: access-control merge
        Safe storage a = safes[src]; // bug: access-control merge
        Safe storage b = _mine(dst);
        b.coll += a.coll;
        b.debt += a.debt;
        a.coll = 0;
        a.debt = 0;
        require(_healthy(b), "unsafe");
    }
    function liquidate(uint256 id) external {
        Safe storage s = safes[id];
        require(!_healthy(s), "safe");
        (uint256 c, uint256 d) = (s.coll, s.debt);
        s.coll = 0;
        s.debt = 0;
        usd.burn(msg.sender, d);
        require(gem.transfer(msg.sender, c));
    }
    function onAuctionSettled(uint256 id, uint256 raised, uint256 sold) external {
        require(msg.sender == auctionHouse, "house"); // fix: access-control onAuctionSettled
        Safe storage s = safes[id];
        if (raised < s.debt) badDebt += s.debt - raised;
        s.debt = 0;
        s.coll -= sold;
    }
    function _mine(uint256 id) private view returns (Safe storage s) {
        s = safes[id];
        require(s.holder == msg.sender || delegates[s.holder][msg.sender], "not allowed");
    }
    function _healthy(Safe storage s) private view returns (bool) {
        return s.coll * feed.price() >= s.debt * 1.5e18;
    }
}
