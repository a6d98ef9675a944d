pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IProver { function proven(bytes32 id) external view returns (address filler); }
contract IntentEscrow {
    struct Intent { address user; uint96 reward; uint64 deadline; bytes32 lockHash; address taker; }
    mapping(bytes32 => Intent) public intents;
    mapping(address => bool) public trustedProver;
    mapping(address => uint256) public owed;
    address public immutable governor = msg.sender;
    address public immutable mailbox;
    uint256 private counter;
    constructor(address m) { mailbox = m; }
    function trust(address prover, bool on) external { require(msg.sender == governor); trustedProver[prover] = on; }
    function post(uint64 deadline, bytes32 lockHash, address taker) external payable returns (bytes32 id) {
        require(msg.value <= type(uint96).max && deadline > block.timestamp);
        id = keccak256(abi.encode(msg.sender, block.timestamp, counter++));
        intents[id] = Intent(msg.sender, uint96(msg.value), deadline, lockHash, taker);
    }
    function _award(bytes32 id, address to) internal {
        uint256 reward = intents[id].reward;
        require(reward != 0 && to != address(0), "closed");
        delete intents[id];
        owed[to] += reward;
    }
    function claimWithProof(bytes32 id, IProver prover) external {
        require(trustedProver[address(prover)], "prover"); // fix: access-control claimWithProof
        _award(id, prover.proven(id));
    }
    function claimWithSecret(bytes32 id, bytes32 secret) external {
        Intent storage it = intents[id];
        require(sha256(abi.encodePacked(secret)) == it.lockHash, "secret");
        _award(id, it.taker); // fix: front-running claimWithSecret
        _award(id, msg.sender); // bug: front-running claimWithSecret
    }
    function handle(uint32, address sender, bytes calldata message) external {
        require(msg.sender == mailbox, "mailbox"); // fix: access-control handle
        require(trustedProver[sender], "sender");
        (bytes32[] memory ids, address filler) = abi.decode(message, (bytes32[], address));
        for (uint256 i; i < ids.length; i++) {
            if (intents[ids[i]].reward != 0) _award(ids[i], filler);
        }
    }
    function expire(bytes32 id) external {
        require(block.timestamp > intents[id].deadline, "live");
        _award(id, intents[id].user);
    }
    function amend(bytes32 id, address taker, bytes32 lockHash) external {
        Intent storage it = intents[id];
        require(it.reward != 0, "closed");
        require(msg.sender == it.taker, "taker"); // fix: access-control amend
        it.taker = taker;
        it.lockHash = lockHash;
    }
    function pull() external {
        uint256 v = owed[msg.sender];
        owed[msg.sender] = 0; // fix: reentrancy pull
        (bool ok, ) = msg.sender.call{value: v}("");
        require(ok);
        owed[msg.sender] = 0; // bug: reentrancy pull
    }
}
