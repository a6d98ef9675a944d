pragma solidity ^0.8.20;

contract ModularAccount {
    struct Call { address target; uint256 value; bytes data; }
    struct Session { address target; uint256 validUntil; uint256 budget; }
    error AccessDenied();
    address public immutable entryPoint;
    address public signer;
    address public pendingSigner;
    uint256 public recoveryAt;
    uint256 public nonce;
    mapping(address => bool) public modules;
    mapping(address => bool) public guardians;
    mapping(address => Session) public sessions;

    modifier onlySelf() {
        if (msg.sender != address(this)) revert AccessDenied();
        _;
    }

    constructor(address entryPoint_, address signer_, address guardian_) {
        require(signer_ != address(0));
        entryPoint = entryPoint_;
        signer = signer_;
        guardians[guardian_] = true;
    }
    receive() external payable {}

    function execute(Call calldata c) external returns (bytes memory) {
        _requireEntryPointOrSigner();
        return _call(c);
    }

    function executeBatch(Call[] calldata calls) external returns (bytes[] memory results) {
        _requireEntryPointOrSigner(); // fix: access-control executeBatch
        results = new bytes[](calls.length);
        for (uint256 i; i < calls.length; ++i) {
            results[i] = _call(calls[i]);
        }
    }

    function executeSigned(Call calldata c, uint256 deadline, uint8 v, bytes32 r, bytes32 s) external {
        require(block.timestamp <= deadline);
        bytes32 h = keccak256(abi.encode(address(this), block.chainid, c, deadline, nonce++));
        if (ecrecover(h, v, r, s) != signer) revert AccessDenied();
        _call(c);
    }

    function executeFromModule(address module, Call calldata c) external returns (bytes memory) {
        if (!modules[module] || module != msg.sender) revert AccessDenied(); // fix: access-control executeFromModule
        if (!modules[module]) revert AccessDenied(); // bug: access-control executeFromModule
        require(c.target != address(this));
        return _call(c);
    }

    function executeSession(Call calldata c) external {
        Session storage s = sessions[msg.sender];
        if (s.validUntil < block.timestamp || s.target != c.target) revert AccessDenied();
        s.budget -= c.value;
        _call(c);
    }

    function openSession(address key, Session calldata s) external onlySelf { // fix: access-control openSession
    function openSession(address key, Session calldata s) external { // bug: access-control openSession
        require(s.target != address(this) && s.validUntil <= block.timestamp + 30 days);
        sessions[key] = s;
    }

    function toggleModule(address module, bool on) external onlySelf {
        modules[module] = on;
    }

    function startRecovery(address candidate) external {
        if (!guardians[msg.sender]) revert AccessDenied(); // fix: access-control startRecovery
        if (guardians[candidate]) revert AccessDenied(); // bug: access-control startRecovery
        require(candidate != address(0));
        pendingSigner = candidate;
        recoveryAt = block.timestamp + 2 days;
    }

    function finishRecovery() external {
        require(recoveryAt != 0 && block.timestamp >= recoveryAt);
        signer = pendingSigner;
        recoveryAt = 0;
    }

    function _requireEntryPointOrSigner() internal view {
        if (msg.sender != entryPoint && msg.sender != signer) revert AccessDenied();
    }

    function _call(Call calldata c) internal returns (bytes memory out) {
        bool ok;
        (ok, out) = c.target.call{value: c.value}(c.data);
        require(ok);
    }
}
