pragma solidity ^0.8.20;

contract ClanTreasury {
    struct Clan { address chief; uint256 loot; uint256 lootPerHead; address[] roster; }
    struct Member { uint256 clan; uint256 index; uint256 seen; }
    mapping(uint256 => Clan) private clans;
    mapping(address => Member) public members;
    mapping(address => uint256) public pouch;
    mapping(address => uint64) public truceEnds;
    uint256 public founded;

    function found() external { clans[++founded].chief = msg.sender; }

    function enlist(uint256 id) external {
        require(members[msg.sender].clan == 0 && id != 0 && id <= founded);
        Clan storage c = clans[id];
        members[msg.sender] = Member(id, c.roster.length, c.lootPerHead);
        c.roster.push(msg.sender);
    }
    function offerLoot(uint256 id) external payable { clans[id].loot += msg.value; }

    function shareLoot(uint256 id) external {
        Clan storage c = clans[id];
        require(msg.sender == c.chief);
        uint256 heads = c.roster.length;
        uint256 cut = c.loot / heads;
        c.loot -= cut * heads;
        c.lootPerHead += cut; // fix: denial-of-service shareLoot
        do { pouch[c.roster[--heads]] += cut; } while (heads > 0); // bug: denial-of-service shareLoot
    }
    function gather(address who) external {
        Member storage m = members[who];
        uint256 level = clans[m.clan].lootPerHead;
        unchecked { pouch[who] += level - m.seen; }
        m.seen = level;
    }
    function buyTruce(uint256 hoursWanted) external payable {
        require(hoursWanted <= 720, "a month at most"); // fix: arithmetic buyTruce
        unchecked {
            require(msg.value == hoursWanted * 0.001 ether, "fee");
            truceEnds[msg.sender] = uint64(block.timestamp + hoursWanted * 1 hours);
        }
        clans[members[msg.sender].clan].loot += msg.value;
    }
    function raid(address victim) external payable {
        require(msg.value == 0.01 ether && truceEnds[victim] < block.timestamp);
        require(members[victim].clan != 0 && members[msg.sender].clan != 0);
        pouch[victim] += msg.value;
        uint256 percent = 1; // fix: time-manipulation raid
        uint256 percent = uint256(keccak256(abi.encodePacked(victim, block.timestamp))) % 30; // bug: time-manipulation raid
        uint256 taken = pouch[victim] * percent / 100;
        pouch[victim] -= taken;
        pouch[msg.sender] += taken;
    }
    function empty() external {
        uint256 n = pouch[msg.sender];
        pouch[msg.sender] = 0;
        payable(msg.sender).transfer(n);
    }
}
