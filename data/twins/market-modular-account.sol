pragma solidity ^0.8.20;

interface IModule { function onInstall(bytes calldata) external; }

contract ModularAccount {
    address public immutable entryPoint;
    address public signer;
    address public guardian;
    address public recovering;
    uint256 public recoverAfter;
    uint256 public nonce;
    mapping(address => bool) public executors;
    error AccessDenied();
    error CallFailed(bytes reason);

    modifier trusted() {
        _checkTrusted();
        _;
    }
    constructor(address ep) { entryPoint = ep; signer = address(1); }
    receive() external payable {}

    function initialize(address s, address g) external {
        if (signer != address(0)) revert AccessDenied(); // fix: access-control initialize
        require(s != address(0), "zero");
        signer = s;
        guardian = g;
    }
    function execute(address to, uint256 value, bytes calldata data) external trusted {
        _exec(to, value, data);
    }
    function executeSigned(address to, uint256 value, bytes calldata data, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 digest = keccak256(abi.encode(address(this), block.chainid, nonce++, to, value, data));
        address who = ecrecover(digest, v, r, s);
        if (who == address(0)) revert AccessDenied();
        if (who != signer) revert AccessDenied(); // fix: access-control executeSigned
        _exec(to, value, data);
    }
    function executeFromModule(address module, address to, bytes calldata data) external {
        if (module != msg.sender || !executors[module]) revert AccessDenied(); // fix: access-control executeFromModule
        if (module != msg.sender && !executors[module]) revert AccessDenied(); // bug: access-control executeFromModule
        _exec(to, 0, data);
    }
    function install(address module, bytes calldata config)
        external
        trusted // fix: access-control install
    {
        require(!executors[module], "installed");
        executors[module] = true;
        IModule(module).onInstall(config);
    }
    function uninstall(address module) external trusted { delete executors[module]; }
    function beginRecovery(address candidate) external {
        if (msg.sender != guardian) revert AccessDenied(); // fix: access-control beginRecovery
        require(candidate != address(0), "zero");
        recovering = candidate;
        recoverAfter = block.timestamp + 3 days;
    }
    function finishRecovery() external {
        require(recovering != address(0) && block.timestamp > recoverAfter, "wait");
        signer = recovering;
        recovering = address(0);
    }
    function _checkTrusted() private view {
        if (msg.sender != entryPoint && msg.sender != signer && msg.sender != address(this)) revert AccessDenied();
    }
    function _exec(address to, uint256 value, bytes calldata data) private {
        (bool ok, bytes memory reason) = to.call{value: value}(data);
        if (!ok) revert CallFailed(reason);
    }
}
