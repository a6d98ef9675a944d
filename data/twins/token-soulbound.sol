pragma solidity ^0.8.20;

interface IERC20 { function transfer(address, uint256) external returns (bool); }

contract GuildReputation {
    struct Guild { address master; uint256 budget; }
    IERC20 public immutable prize;
    address public immutable foundation;
    Guild[] public guilds;
    mapping(uint256 => mapping(address => bool)) public officer;
    mapping(address => uint64) public points;
    mapping(address => address) public recovery;
    error Rank();

    constructor(IERC20 p) { prize = p; foundation = msg.sender; }
    modifier masterOf(uint256 id) {
        if (guilds[id].master != msg.sender) revert Rank();
        _;
    }
    function found() external returns (uint256 id) {
        id = guilds.length;
        guilds.push(Guild(msg.sender, 0));
    }
    function endow(uint256 id, uint256 amount) external {
        if (msg.sender != foundation) revert Rank(); // fix: access-control endow
        if (msg.sender != foundation && msg.sender != guilds[id].master) revert Rank(); // bug: access-control endow
        guilds[id].budget += amount;
    }
    function commission(uint256 id, address[] calldata members, bool on)
        external
        masterOf(id) // fix: access-control commission
    {
        for (uint256 i; i < members.length; i++) officer[id][members[i]] = on;
    }
    function abdicate(uint256 id, address next) external masterOf(id) {
        guilds[id].master = next;
    }
    function award(uint256 id, address member, uint64 amount) external {
        if (!officer[id][msg.sender]) revert Rank(); // fix: access-control award
        guilds[id].budget -= amount;
        points[member] += amount;
    }
    function cashIn(uint256 amount) external {
        require(amount <= type(uint64).max, "amount"); // fix: arithmetic cashIn
        points[msg.sender] -= uint64(amount);
        require(prize.transfer(msg.sender, amount * 1e15));
    }
    function nameRecovery(address backup) external {
        recovery[msg.sender] = backup;
    }
    function recover(address lost) external {
        address backup = recovery[lost];
        if (backup != msg.sender) revert Rank(); // fix: access-control recover
        if (backup == address(0)) revert Rank(); // bug: access-control recover
        uint64 amount = points[lost];
        delete points[lost];
        delete recovery[lost];
        points[msg.sender] += amount;
    }
}
