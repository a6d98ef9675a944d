pragma solidity ^0.8.20;

interface IProtocolStore {
    function isNetworkContract(address who) external view returns (bool);
    function requireGuardian(address who) external view;
}

contract NodeRegistry {
    struct Node {
        address rewardAddress;
        uint256 keysAdded;
        uint256 keysVetted;
        uint256 keysUsed;
        uint256 collateral;
        uint256 unpaid;
    }
    IProtocolStore public immutable store;
    mapping(address => Node) public nodes;
    uint256 public activeKeys;

    modifier onlyNetwork() {
        require(store.isNetworkContract(msg.sender), "network");
        _;
    }

    modifier registered(address _node) {
        require(nodes[_node].rewardAddress != address(0), "node");
        _;
    }

    constructor(IProtocolStore _store) {
        store = _store;
    }

    function join(address _rewardAddress, uint256 _keys) external payable {
        require(nodes[msg.sender].rewardAddress == address(0) && _rewardAddress != address(0));
        require(_keys > 0 && msg.value == _keys * 2 ether);
        nodes[msg.sender] = Node(_rewardAddress, _keys, 0, 0, msg.value, 0);
    }

    function addCollateralFor(address _node) external payable registered(_node) {
        nodes[_node].collateral += msg.value;
    }

    function vetKeys(address _node, uint256 _count) external registered(_node) {
        store.requireGuardian(msg.sender); // fix: access-control vetKeys
        Node storage n = nodes[_node];
        require(_count >= n.keysUsed && _count <= n.keysAdded);
        n.keysVetted = _count;
    }

    function consumeKeys(address _node, uint256 _wanted) external registered(_node) onlyNetwork returns (uint256 taken) { // fix: access-control consumeKeys
    function consumeKeys(address _node, uint256 _wanted) external registered(_node) returns (uint256 taken) { // bug: access-control consumeKeys
        Node storage n = nodes[_node];
        uint256 spare = n.keysVetted - n.keysUsed;
        taken = _wanted < spare ? _wanted : spare;
        n.keysUsed += taken;
        activeKeys += taken;
    }

    function changeRewardAddress(address _node, address _next) external registered(_node) {
        Node storage n = nodes[_node];
        require(msg.sender == n.rewardAddress || msg.sender == _node); // fix: access-control changeRewardAddress
        require(_next != address(0));
        n.rewardAddress = _next;
    }

    function penalise(address _node, uint256 _amount) external registered(_node) onlyNetwork { // fix: access-control penalise
    function penalise(address _node, uint256 _amount) external registered(_node) { // bug: access-control penalise
        Node storage n = nodes[_node];
        uint256 fromRewards = _amount < n.unpaid ? _amount : n.unpaid;
        n.unpaid -= fromRewards;
        n.collateral -= _amount - fromRewards;
    }

    function forceExit(address _node) external registered(_node) {
        store.requireGuardian(msg.sender);
        Node storage n = nodes[_node];
        activeKeys -= n.keysUsed;
        n.unpaid += n.collateral;
        n.collateral = 0;
        n.keysAdded = 0;
        n.keysVetted = 0;
        n.keysUsed = 0;
    }

    function tipNode(address _node) external payable registered(_node) {
        nodes[_node].unpaid += msg.value;
    }

    function payNode(address _node) external registered(_node) {
        Node storage n = nodes[_node];
        uint256 amount = n.unpaid;
        n.unpaid = 0;
        (bool success, ) = n.rewardAddress.call{value: amount}("");
        require(success);
    }
}
