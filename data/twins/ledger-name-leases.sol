pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

contract Leases {
    using SafeERC20 for IERC20;

    struct Lease {
        address tenant;
        address resolver;
        uint256 expiry;
    }

    mapping(bytes32 => Lease) public leases;
    mapping(address => bool) public controllers;
    mapping(bytes32 => bool) public reserved;
    IERC20 public fee;
    address public dao;
    uint256 public yearly;

    constructor(IERC20 initialFee, address initialDao, uint256 initialYearly) {
        fee = initialFee;
        dao = initialDao;
        yearly = initialYearly;
    }

    modifier onlyController() {
        require(controllers[msg.sender]);
        _;
    }

    modifier live(bytes32 node) {
        require(leases[node].expiry > block.timestamp);
        _;
    }

    function addController(address c) external {
        require(msg.sender == dao);
        controllers[c] = true;
    }

    function assign(bytes32 node, address tenant, uint256 span) external onlyController returns (uint256) { // fix: access-control assign
    function assign(bytes32 node, address tenant, uint256 span) external returns (uint256) { // bug: access-control assign
        require(leases[node].expiry + 90 days < block.timestamp && !reserved[node]);
        leases[node] = Lease(tenant, address(0), block.timestamp + span);
        return block.timestamp + span;
    }

    function lengthen(bytes32 node, uint256 span) external onlyController live(node) { // fix: access-control lengthen
    function lengthen(bytes32 node, uint256 span) external live(node) { // bug: access-control lengthen
        leases[node].expiry += span;
    }

    function point(bytes32 node, address resolver) external live(node) {
        Lease storage l = leases[node];
        require(l.tenant == msg.sender); // fix: access-control point
        require(l.tenant == leases[node].tenant); // bug: access-control point
        l.resolver = resolver;
    }

    function unreserve(bytes32[] calldata nodes) external {
        require(msg.sender == dao); // fix: access-control unreserve
        for (uint256 i; i < nodes.length; ++i) {
            reserved[nodes[i]] = false;
        }
    }

    function reserve(bytes32 node) external {
        require(msg.sender == dao);
        reserved[node] = true;
    }

    function renew(bytes32 node, uint256 yearsPaid) external live(node) {
        fee.safeTransferFrom(msg.sender, dao, yearly * yearsPaid);
        leases[node].expiry += yearsPaid * 365 days;
    }

    function evict(bytes32 node) external {
        require(leases[node].expiry + 90 days < block.timestamp);
        delete leases[node];
    }
}
