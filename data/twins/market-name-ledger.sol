pragma solidity ^0.8.20;

contract NameLedger {
    struct Entry { address holder; address target; address offeredTo; uint256 until; uint256 ask; }
    uint256 public constant YEARLY = 0.01 ether;
    address payable public immutable treasury;
    mapping(bytes32 => Entry) public entries;
    mapping(bytes32 => uint256) public commitments;
    mapping(address => uint256) public earnings;
    uint256 public fees;
    event Pointed(bytes32 indexed node, address target);

    constructor(address payable t) { treasury = t; }

    function _controls(bytes32 node, address who) internal view returns (bool) {
        return entries[node].holder == who && entries[node].until > block.timestamp;
    }
    function commit(bytes32 digest) external {
        require(commitments[digest] == 0, "seen");
        commitments[digest] = block.number;
    }
    function register(bytes32 node, bytes32 secret) external payable {
        uint256 made = commitments[keccak256(abi.encode(node, secret, msg.sender))];
        require(made != 0 && made + 5 < block.number, "commit first");
        require(entries[node].until < block.timestamp && msg.value == YEARLY, "taken");
        entries[node] = Entry(msg.sender, msg.sender, address(0), block.timestamp + 365 days, 0);
        fees += msg.value;
    }
    function renew(bytes32 node, uint256 terms) external payable {
        uint256 cost;
        cost = terms * YEARLY; // fix: arithmetic renew
        unchecked { cost = terms * YEARLY; } // bug: arithmetic renew
        require(msg.value == cost, "fee");
        entries[node].until += (terms > 100 ? 100 : terms) * 365 days;
        fees += msg.value;
    }
    function point(bytes32 node, address target) external {
        require(_controls(node, msg.sender), "holder"); // fix: access-control point
        require(_controls(node, entries[node].holder), "holder"); // bug: access-control point
        entries[node].target = target;
        emit Pointed(node, target);
    }
    function pointMany(bytes32[] calldata nodes, address target) external {
        require(_controls(nodes[0], msg.sender), "holder"); // bug: access-control pointMany
        for (uint256 i; i < nodes.length; ++i) {
            require(_controls(nodes[i], msg.sender), "holder"); // fix: access-control pointMany
            entries[nodes[i]].target = target;
            emit Pointed(nodes[i], target);
        }
    }
    function offer(bytes32 node, address to, uint256 ask) external {
        require(_controls(node, msg.sender), "holder");
        entries[node].offeredTo = to;
        entries[node].ask = ask;
    }
    function take(bytes32 node) external payable {
        Entry storage e = entries[node];
        require(e.offeredTo == msg.sender, "not for you"); // fix: access-control take
        require(msg.value == e.ask, "price");
        earnings[e.holder] += msg.value;
        e.holder = msg.sender;
        e.offeredTo = address(0);
        e.ask = 0;
    }
    function collect() external {
        uint256 sum = earnings[msg.sender];
        earnings[msg.sender] = 0;
        require(payable(msg.sender).send(sum), "send"); // fix: unchecked-call collect
        payable(msg.sender).send(sum); // bug: unchecked-call collect
    }
    function flushFees() external {
        uint256 sum = fees;
        fees = 0;
        treasury.transfer(sum);
    }
}
