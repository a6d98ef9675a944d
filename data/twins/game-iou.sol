pragma solidity ^0.8.20;

contract HouseholdLedger {
    mapping(address => int128) public net;
    mapping(address => uint256) public nonces;
    mapping(address => address[]) internal payersOf;
    mapping(address => mapping(address => uint256)) public pending;
    error Overdrawn();

    function payIn() external payable { net[msg.sender] += int128(int256(msg.value)); }

    function payOut(uint128 amount) external {
        if (amount > uint128(type(int128).max)) revert Overdrawn();
        net[msg.sender] -= int128(amount);
        if (net[msg.sender] < 0) revert Overdrawn();
        payable(msg.sender).transfer(amount);
    }
    function settle(address with, uint256 amount) external {
        if (amount >= 2 ** 127) revert Overdrawn(); // fix: arithmetic settle
        int128 delta = int128(uint128(amount));
        if (net[msg.sender] < delta) revert Overdrawn();
        net[msg.sender] -= delta;
        net[with] += delta;
    }
    function promiseTo(address to) external payable {
        payersOf[to].push(msg.sender);
        pending[to][msg.sender] += msg.value;
    }
    function acceptPromises(
        address[] calldata from // fix: denial-of-service acceptPromises
    ) external {
        address[] storage from = payersOf[msg.sender]; // bug: denial-of-service acceptPromises
        uint256 sum;
        for (uint256 i = 0; i < from.length; ++i) {
            sum += pending[msg.sender][from[i]];
            delete pending[msg.sender][from[i]];
        }
        net[msg.sender] += int128(int256(sum));
    }
    function presentNote(address drawer, address bearer, uint96 amount, uint8 v, bytes32 r, bytes32 s) external {
        bytes memory note = abi.encode(block.chainid, address(this), amount, nonces[drawer]++);
        note = abi.encode(note, bearer); // fix: front-running presentNote
        require(drawer != address(0) && ecrecover(keccak256(note), v, r, s) == drawer, "note");
        int128 delta = int128(uint128(amount));
        if (net[drawer] < delta) revert Overdrawn();
        net[drawer] -= delta;
        net[bearer] += delta;
    }
}
