pragma solidity ^0.8.20;

interface IProxy { function upgradeToAndCall(address impl, bytes calldata data) external; }

library Bits {
    function has(uint256 mask, uint8 role) internal pure returns (bool) { return mask & (1 << role) != 0; }
}

contract ReleaseManager {
    using Bits for uint256;
    struct Plan { address impl; uint256 eta; uint256 approvals; bytes data; }
    uint8 constant ROOT = 0;
    uint8 constant DEV = 1;
    uint8 constant REVIEWER = 2;
    mapping(address => uint256) public roles;
    mapping(address => Plan) public plans;
    mapping(address => uint256) public round;
    mapping(bytes32 => bool) public signedOff;
    mapping(address => address) public previous;
    mapping(address => address) public current;
    error Missing(uint8 role);

    modifier needs(uint8 role) {
        if (!roles[msg.sender].has(role)) revert Missing(role);
        _;
    }
    constructor() { roles[msg.sender] = 1; }

    function assign(address[] calldata who, uint256[] calldata masks) external {
        for (uint256 i; i < who.length; ++i) {
            if (!roles[msg.sender].has(ROOT)) revert Missing(ROOT); // fix: access-control assign
            if (!masks[i].has(ROOT) && !roles[msg.sender].has(ROOT)) revert Missing(ROOT); // bug: access-control assign
            roles[who[i]] = masks[i];
        }
    }
    function shed(uint256 mask) external {
        roles[msg.sender] &= ~mask; // fix: access-control shed
        roles[msg.sender] ^= mask; // bug: access-control shed
    }
    function stage(address proxy, address impl, bytes calldata data) external needs(DEV) {
        round[proxy]++;
        plans[proxy] = Plan(impl, block.timestamp + 2 days, 0, data);
    }
    function signOff(address proxy, address reviewer) external {
        if (reviewer != msg.sender) revert Missing(REVIEWER); // fix: access-control signOff
        if (!roles[reviewer].has(REVIEWER)) revert Missing(REVIEWER);
        bytes32 key = keccak256(abi.encode(proxy, round[proxy], reviewer));
        require(!signedOff[key], "twice");
        signedOff[key] = true;
        plans[proxy].approvals += 1;
    }
    function ship(address proxy) external {
        Plan memory p = plans[proxy];
        require(p.impl != address(0) && p.approvals >= 2 && block.timestamp >= p.eta, "not ready");
        delete plans[proxy];
        previous[proxy] = current[proxy];
        current[proxy] = p.impl;
        IProxy(proxy).upgradeToAndCall(p.impl, p.data);
    }
    function rollBack(address proxy, bytes calldata repair)
        external
        needs(ROOT) // fix: access-control rollBack
    {
        address old = previous[proxy];
        require(old != address(0), "none");
        current[proxy] = old;
        IProxy(proxy).upgradeToAndCall(old, repair);
    }
    function discard(address proxy) external needs(REVIEWER) { delete plans[proxy]; }
}
