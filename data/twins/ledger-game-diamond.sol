pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

struct AppStorage {
    address game;
    address dao;
    mapping(uint256 => address) heroOwner;
    mapping(uint256 => uint256) xp;
    mapping(uint256 => uint256) busyUntil;
    mapping(uint256 => uint256) purse;
    mapping(uint256 => uint256) lastRest;
}

contract HeroFacet {
    AppStorage internal s;
    IERC20 public immutable gold;

    constructor(IERC20 g, address game) {
        gold = g;
        s.game = game;
        s.dao = msg.sender;
    }

    modifier onlyHeroOwner(uint256 id) {
        require(_msgSender() == s.heroOwner[id]);
        _;
    }

    modifier onlyIdle(uint256 id) {
        require(s.busyUntil[id] < block.timestamp);
        _;
    }

    function _msgSender() internal view returns (address) {
        return msg.sender;
    }

    function summon(uint256 id, address to) external {
        require(s.heroOwner[id] == address(0) && to != address(0));
        s.heroOwner[id] = to;
        gold.burn(_msgSender(), 500e18);
    }

    function grantXp(uint256[] calldata ids, uint256[] calldata values) external {
        require(_msgSender() == s.game || _msgSender() == s.dao); // fix: access-control grantXp
        for (uint256 i; i < ids.length; i++) {
            require(values[i] <= 1000);
            s.xp[ids[i]] += values[i];
        }
    }

    function embark(uint256 id, uint256 span) external onlyHeroOwner(id) onlyIdle(id) { // fix: access-control embark
    function embark(uint256 id, uint256 span) external onlyIdle(id) { // bug: access-control embark
        require(span >= 1 hours);
        s.busyUntil[id] = block.timestamp + span;
    }

    function emptyPurse(uint256 id, address to) external onlyHeroOwner(id) onlyIdle(id) { // fix: access-control emptyPurse
    function emptyPurse(uint256 id, address to) external onlyIdle(id) { // bug: access-control emptyPurse
        uint256 amount = s.purse[id];
        s.purse[id] = 0;
        require(gold.transfer(to, amount));
    }

    function questDone(uint256 id, uint256 loot) external {
        require(_msgSender() == s.game); // fix: access-control questDone
        s.busyUntil[id] = 0;
        uint256 total = loot + loot * s.xp[id] / 1e6;
        s.purse[id] += total;
        gold.mint(address(this), total);
    }

    function fillPurse(uint256 id, uint256 amount) external {
        require(gold.transferFrom(_msgSender(), address(this), amount));
        s.purse[id] += amount;
    }

    function rest(uint256 id) external onlyIdle(id) {
        require(s.heroOwner[id] != address(0) && block.timestamp > s.lastRest[id] + 1 days);
        s.lastRest[id] = block.timestamp;
        s.xp[id] += 1;
    }
}
