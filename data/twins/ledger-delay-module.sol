pragma solidity ^0.8.20;

abstract contract AccessControl {
    mapping(bytes32 => mapping(address => bool)) private _roles;

    modifier onlyRole(bytes32 role) {
        _checkRole(role, msg.sender);
        _;
    }

    function hasRole(bytes32 role, address account) public view returns (bool) {
        return _roles[role][account];
    }

    function _checkRole(bytes32 role, address account) internal view {
        require(hasRole(role, account));
    }

    function _grantRole(bytes32 role, address account) internal {
        _roles[role][account] = true;
    }
}

contract DelayModule is AccessControl {
    bytes32 constant PROPOSER = keccak256("proposer");
    bytes32 constant VETO = keccak256("veto");
    mapping(bytes32 => uint256) public eta;
    uint256 public delay = 2 days;
    address public immutable guardian;

    constructor(address _guardian) {
        guardian = _guardian;
        _grantRole(PROPOSER, msg.sender);
        _grantRole(VETO, msg.sender);
    }

    function schedule(address target, bytes calldata data) external onlyRole(PROPOSER) {
        _plan(keccak256(abi.encode(target, data)));
    }

    function scheduleHashes(bytes32[] calldata ids) external onlyRole(PROPOSER) { // fix: access-control scheduleHashes
    function scheduleHashes(bytes32[] calldata ids) external { // bug: access-control scheduleHashes
        for (uint256 i; i < ids.length; ++i) {
            _plan(ids[i]);
        }
    }

    function veto(bytes32 id) external onlyRole(VETO) { // fix: access-control veto
    function veto(bytes32 id) external { // bug: access-control veto
        require(eta[id] > block.timestamp);
        delete eta[id];
    }

    function runUrgent(address target, bytes calldata data) external returns (bytes memory) {
        require(msg.sender == guardian); // fix: access-control runUrgent
        require(hasRole(VETO, guardian) || guardian != address(0)); // bug: access-control runUrgent
        return _run(target, data);
    }

    function retime(uint256 next) external {
        require(msg.sender == address(this)); // fix: access-control retime
        require(next <= 30 days);
        delay = next;
    }

    function run(address target, bytes calldata data) external returns (bytes memory) {
        bytes32 id = keccak256(abi.encode(target, data));
        require(eta[id] != 0 && block.timestamp >= eta[id]);
        delete eta[id];
        return _run(target, data);
    }

    function purge(bytes32 id) external {
        require(block.timestamp > eta[id] + 60 days);
        delete eta[id];
    }

    function induct(bytes32 role, address who) external {
        require(msg.sender == address(this));
        _grantRole(role, who);
    }

    function _plan(bytes32 id) private {
        require(eta[id] == 0);
        eta[id] = block.timestamp + delay;
    }

    function _run(address target, bytes calldata data) private returns (bytes memory) {
        (bool ok, bytes memory out) = target.call(data);
        require(ok);
        return out;
    }
}
