pragma solidity ^0.8.20;

interface IBadge { function mint(address, uint256) external; }

contract LoyaltyStake {
    IBadge public immutable points;
    address public immutable host = msg.sender;
    uint256 public penalties;
    mapping(address => uint256) public stakeOf;
    mapping(address => uint256) public since;
    mapping(address => uint256) public perks;
    mapping(address => address) public heir;

    constructor(IBadge p) { points = p; }
    function _accrue(address a) internal {
        uint256 due = stakeOf[a] * (block.timestamp - since[a]) / 1 days;
        since[a] = block.timestamp;
        if (due > 0) points.mint(a, due);
    }
    function _wire(address to, uint256 v) internal {
        (bool done,) = payable(to).call{value: v}("");
        if (!done) revert("wire");
    }
    function stakeFor(address a) external payable {
        _accrue(a);
        stakeOf[a] += msg.value;
    }
    function stakeSplit(address[] calldata friends, uint256[] calldata parts) external payable {
        uint256 sum;
        for (uint256 i; i < friends.length; i++) {
            _accrue(friends[i]);
            stakeOf[friends[i]] += parts[i];
            sum += parts[i];
        }
        require(sum == msg.value, "value"); // fix: access-control stakeSplit
    }
    function quit() external {
        _accrue(msg.sender);
        uint256 v = stakeOf[msg.sender];
        uint256 fee = v / 200;
        penalties += fee;
        stakeOf[msg.sender] = 0; // fix: reentrancy quit
        _wire(msg.sender, v - fee);
        stakeOf[msg.sender] = 0; // bug: reentrancy quit
    }
    function nameHeir(address a) external {
        _accrue(msg.sender);
        heir[msg.sender] = a;
    }
    function inherit(address from) external {
        require(heir[from] == msg.sender, "heir"); // fix: access-control inherit
        require(heir[msg.sender] == from, "heir"); // bug: access-control inherit
        require(block.timestamp > since[from] + 365 days, "active");
        _accrue(from);
        _accrue(msg.sender);
        uint256 v = stakeOf[from];
        stakeOf[from] = 0;
        stakeOf[msg.sender] += v;
    }
    function awardPerks(address[] calldata winners) external {
        require(msg.sender == host, "host"); // fix: access-control awardPerks
        uint256 each = penalties / winners.length;
        penalties -= each * winners.length;
        for (uint256 i; i < winners.length; i++) perks[winners[i]] += each;
    }
    function sendPerk(address winner) external {
        uint256 v = perks[winner];
        perks[winner] = 0;
        _wire(winner, v);
    }
}
