pragma solidity ^0.8.20;

interface IBeacon { function valueAt(uint256 time) external view returns (uint256); }

contract WeeklyRaffle {
    struct Round { uint256 ends; uint256 pot; address[] entries; mapping(address => bool) joined; }
    IBeacon immutable beacon;
    uint256 public current;
    mapping(uint256 => Round) rounds;
    mapping(address => uint256) public wallet;
    uint256 constant FEE = 1e12;

    constructor(IBeacon b) { beacon = b; rounds[0].ends = block.timestamp + 7 days; }

    function topUp(address who) external payable { wallet[who] += msg.value; }

    function enter() external payable {
        Round storage r = rounds[current];
        require(block.timestamp < r.ends && msg.value == FEE);
        require(!r.joined[msg.sender], "duplicate"); // fix: denial-of-service enter
        for (uint256 i; i < r.entries.length; ++i) { // bug: denial-of-service enter
            require(r.entries[i] != msg.sender, "duplicate"); // bug: denial-of-service enter
        } // bug: denial-of-service enter
        r.joined[msg.sender] = true;
        r.entries.push(msg.sender);
        r.pot += FEE;
    }
    function draw() external {
        Round storage r = rounds[current];
        require(block.timestamp > r.ends + 1 hours);
        uint256 seed = beacon.valueAt(r.ends + 1 hours); // fix: time-manipulation draw
        uint256 seed = uint256(keccak256(abi.encodePacked(block.timestamp, block.prevrandao, r.pot))); // bug: time-manipulation draw
        require(seed != 0);
        if (r.entries.length > 0) wallet[r.entries[seed % r.entries.length]] += r.pot;
        rounds[++current].ends = block.timestamp + 7 days;
    }
    function giftEach(address[] calldata friends, uint256 each) external {
        uint256 total = friends.length * each; // fix: arithmetic giftEach
        uint256 total; // bug: arithmetic giftEach
        unchecked { total = friends.length * each; } // bug: arithmetic giftEach
        wallet[msg.sender] -= total;
        for (uint256 i; i < friends.length; ++i) wallet[friends[i]] += each;
    }
    function sponsor(uint256 amount) external {
        require(wallet[msg.sender] >= amount);
        unchecked {
            wallet[msg.sender] -= amount;
            rounds[current].pot += amount;
        }
    }
    function cashOut() external {
        uint256 due = wallet[msg.sender];
        wallet[msg.sender] = 0;
        (bool sent, ) = msg.sender.call{value: due}("");
        require(sent, "send failed"); // fix: unchecked-call cashOut
    }
}
