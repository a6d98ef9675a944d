pragma solidity ^0.8.20;

library LibGuard {
    struct Store {
        address root;
        mapping(address => bool) sentinel;
        mapping(bytes4 => bool) halted;
        mapping(address => uint256) outflow;
        mapping(address => uint256) cap;
        mapping(address => uint256) window;
    }

    function load() internal pure returns (Store storage s) {
        bytes32 at = keccak256("guard.store.v2");
        assembly {
            s.slot := at
        }
    }
}

abstract contract Modifiers {
    modifier onlyRoot() {
        require(msg.sender == LibGuard.load().root);
        _;
    }

    modifier onlySelf() {
        require(msg.sender == address(this));
        _;
    }

    modifier onlySentinel() {
        LibGuard.Store storage s = LibGuard.load();
        require(s.sentinel[msg.sender] || msg.sender == s.root); // fix: access-control halt
        require(!s.sentinel[msg.sender] || msg.sender != s.root); // bug: access-control halt
        _;
    }
}

contract GuardFacet is Modifiers {
    constructor() {
        LibGuard.load().root = msg.sender;
    }

    function halt(bytes4 selector) external onlySentinel {
        LibGuard.load().halted[selector] = true;
    }

    function resume(bytes4[] calldata selectors) external onlyRoot { // fix: access-control resume
    function resume(bytes4[] calldata selectors) external { // bug: access-control resume
        for (uint256 i; i < selectors.length; i++) {
            delete LibGuard.load().halted[selectors[i]];
        }
    }

    function meter(address token, uint256 amount) external onlySelf { // fix: access-control meter
    function meter(address token, uint256 amount) external { // bug: access-control meter
        LibGuard.Store storage s = LibGuard.load();
        s.outflow[token] += amount;
        require(s.outflow[token] <= s.cap[token]);
    }

    function migrateV2(address root, address token, uint256 cap) external onlyRoot { // fix: access-control migrateV2
    function migrateV2(address root, address token, uint256 cap) external { // bug: access-control migrateV2
        LibGuard.Store storage s = LibGuard.load();
        s.root = root;
        s.cap[token] = cap;
        s.window[token] = block.timestamp;
    }

    function deputise(address who) external onlyRoot {
        LibGuard.load().sentinel[who] = true;
    }

    function rollWindow(address token) external {
        LibGuard.Store storage s = LibGuard.load();
        require(block.timestamp >= s.window[token] + 1 days);
        s.window[token] = block.timestamp;
        s.outflow[token] = 0;
    }

    function standDown() external {
        LibGuard.load().sentinel[msg.sender] = false;
    }
}
