pragma solidity ^0.8.20;

interface IBeacon { function deposit(bytes calldata key, bytes calldata sig) external payable; }

abstract contract Guarded {
    address public council;
    mapping(address => bool) public oracles;
    modifier byCouncil() {
        require(msg.sender == council, "council");
        _;
    }
    function _oracle() internal view { require(oracles[msg.sender], "oracle"); }
    function trustOracle(address o, bool yes) external byCouncil { oracles[o] = yes; }
}

contract NodeRoster is Guarded {
    struct Node { address runner; address payout; uint256 bond; bool active; bytes key; }
    IBeacon public immutable beacon;
    Node[] public nodes;
    uint256 public activeCount;
    uint256 public index;
    uint256 public idle;
    mapping(uint256 => uint256) public seen;
    mapping(address => uint256) public due;

    constructor(IBeacon b) { beacon = b; council = msg.sender; }

    function volunteer(bytes calldata key, address payout) external payable {
        nodes.push(Node(msg.sender, payout, msg.value, false, key));
    }
    function replaceKey(uint256 id, bytes calldata key) external {
        Node storage n = nodes[id];
        require(!n.active && n.runner == msg.sender, "runner"); // fix: access-control replaceKey
        require(!n.active || n.runner == msg.sender, "runner"); // bug: access-control replaceKey
        n.key = key;
    }
    function supply() external payable byCouncil { idle += msg.value; }
    function activate(uint256 id, bytes calldata sig)
        external
        byCouncil // fix: access-control activate
    {
        Node storage n = nodes[id];
        require(!n.active, "active");
        n.active = true;
        seen[id] = index;
        activeCount++;
        idle -= 32 ether;
        beacon.deposit{value: 32 ether}(n.key, sig);
    }
    function shareFees() external payable {
        uint256 each = msg.value / activeCount;
        index += each; // fix: denial-of-service shareFees
        for (uint256 id; id < nodes.length; id++) { // bug: denial-of-service shareFees
            if (nodes[id].active) due[nodes[id].payout] += each; // bug: denial-of-service shareFees
        } // bug: denial-of-service shareFees
    }
    function checkpoint(uint256 id) public {
        if (nodes[id].active) due[nodes[id].payout] += index - seen[id];
        seen[id] = index;
    }
    function reportExit(uint256 id, uint256 penalty) external {
        _oracle(); // fix: access-control reportExit
        checkpoint(id);
        Node storage n = nodes[id];
        require(n.active, "inactive");
        uint256 kept = penalty > n.bond ? n.bond : penalty;
        idle += kept;
        due[n.payout] += n.bond - kept;
        n.bond = 0;
        n.active = false;
        activeCount--;
    }
    function collect() external {
        uint256 amount = due[msg.sender];
        due[msg.sender] = 0;
        payable(msg.sender).transfer(amount);
    }
}
