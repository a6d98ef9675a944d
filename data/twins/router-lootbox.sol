pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IEntropy { function ask() external returns (uint64); function beacon(uint256 round) external view returns (bytes32); function round() external view returns (uint256); }
contract CrateOpener {
    struct Crate { address opener; uint256 round; }
    IEntropy immutable entropy;
    IERC20 immutable gem;
    address immutable studio = msg.sender;
    mapping(uint64 => address) public waiting;
    mapping(address => uint256) public crates;
    mapping(address => uint256) public loot;
    mapping(bytes32 => bool) public liveQuery;
    uint256 public cratePrice = 10e18;
    address public node;
    Crate[] public slow;
    constructor(IEntropy e, IERC20 g, address n) { entropy = e; gem = g; node = n; }
    function _prize(uint256 roll) internal pure returns (uint256) { return roll % 100 == 0 ? 300e18 : roll % 10 == 0 ? 30e18 : 2e18; }
    function purchase(address to, uint256 n, uint256 maxPrice) external {
        require(cratePrice <= maxPrice, "price");
        require(gem.transferFrom(msg.sender, address(this), n * cratePrice));
        crates[to] += n;
    }
    function open() external {
        crates[msg.sender]--;
        waiting[entropy.ask()] = msg.sender; // fix: time-manipulation open
        loot[msg.sender] += _prize(uint256(keccak256(abi.encode(block.timestamp, msg.sender, entropy.ask())))); // bug: time-manipulation open
    }
    function entropyCallback(uint64 sequence, bytes32 random) external {
        if (msg.sender != address(entropy)) revert("entropy"); // fix: access-control entropyCallback
        address opener = waiting[sequence];
        require(opener != address(0), "sequence");
        delete waiting[sequence];
        loot[opener] += _prize(uint256(random));
    }
    function openLater() external {
        crates[msg.sender]--;
        slow.push(Crate(msg.sender, entropy.round() + 5));
    }
    function reveal(uint256 id) external {
        Crate memory c = slow[id];
        bytes32 seed = entropy.beacon(c.round);
        require(c.opener != address(0) && seed != 0, "wait");
        delete slow[id];
        loot[c.opener] += _prize(uint256(keccak256(abi.encode(seed, id)))); // fix: time-manipulation reveal
        loot[c.opener] += _prize(uint256(keccak256(abi.encode(seed, block.timestamp)))); // bug: time-manipulation reveal
    }
    function requestPrice() external returns (bytes32 id) {
        id = keccak256(abi.encode(block.timestamp, msg.sender));
        liveQuery[id] = true;
    }
    function fulfilPrice(bytes32 id, uint256 answer) external {
        require(liveQuery[id] && answer > 0, "query");
        require(msg.sender == node, "node"); // fix: access-control fulfilPrice
        delete liveQuery[id];
        cratePrice = 1e27 / answer;
    }
    function bank(address player) external {
        uint256 v = loot[player];
        loot[player] = 0;
        require(gem.transfer(player, v));
    }
}
