pragma solidity ^0.8.20;

contract PatronClub {
    struct Tier { address artist; uint256 monthly; address[] fans; }
    Tier[] private tiers;
    mapping(address => uint256) public float;
    mapping(uint256 => mapping(address => uint32)) public goodUntil;
    mapping(uint256 => address) public topFan;
    mapping(uint256 => uint256) public topStake;

    function launch(uint256 monthly) external { Tier storage t = tiers.push(); t.artist = msg.sender; t.monthly = monthly; }
    function addFloat(address a) external payable { float[a] += msg.value; }
    function changeRate(uint256 id, uint256 monthly) external {
        require(tiers[id].artist == msg.sender);
        tiers[id].monthly = monthly;
    }
    function support(uint256 id, uint8 months, uint256 agreed) external { // fix: front-running support
    function support(uint256 id, uint8 months) external { // bug: front-running support
        Tier storage t = tiers[id];
        uint256 rate = t.monthly;
        require(rate == agreed, "rate changed"); // fix: front-running support
        float[msg.sender] -= rate * months;
        float[t.artist] += rate * months;
        if (goodUntil[id][msg.sender] == 0) t.fans.push(msg.sender);
        goodUntil[id][msg.sender] = uint32(block.timestamp) + uint32(months) * 30 days;
    }
    function giftTime(uint256 id, address to, uint32 secs) external {
        uint32 mine = goodUntil[id][msg.sender];
        mine -= secs; // fix: arithmetic giftTime
        unchecked { mine -= secs; } // bug: arithmetic giftTime
        require(mine >= block.timestamp && goodUntil[id][to] >= block.timestamp);
        goodUntil[id][msg.sender] = mine;
        goodUntil[id][to] += secs;
    }
    function becomeTopFan(uint256 id) external payable {
        address old = topFan[id];
        uint256 oldStake = topStake[id];
        require(msg.value > oldStake);
        topFan[id] = msg.sender;
        topStake[id] = msg.value;
        if (oldStake > 0) {
            if (!payable(old).send(oldStake)) {
                float[old] += oldStake; // fix: denial-of-service becomeTopFan
                revert("could not return stake"); // bug: denial-of-service becomeTopFan
            }
        }
    }
    function drain(address payable to) external {
        uint256 n = float[msg.sender];
        float[msg.sender] = 0;
        bool ok = to.send(n);
        if (!ok) float[msg.sender] = n; // fix: unchecked-call drain
    }
}
