pragma solidity ^0.8.20;

interface IERC20 {
    function mint(address to, uint256 value) external;
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;
    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IVerifier {
    function verifyProof(uint256[8] calldata proof, uint256[3] calldata inputs) external view returns (bool);
}

interface IAttestor {
    function isValid(bytes32 digest, bytes calldata signature) external view returns (bool);
}

contract NoteRelay is ReentrancyGuard {
    struct Exit { address payable recipient; address payable relayer; uint256 fee; }
    uint256 constant FIELD = 2 ** 253;
    uint256 public constant NOTE = 1 ether;
    IVerifier public immutable verifier;
    IAttestor public immutable attestor;
    IERC20 public immutable points;
    uint256 public accumulator;
    mapping(uint256 => bool) public knownRoot;
    mapping(uint256 => bool) public nullified;
    mapping(bytes32 => bool) public delivered;
    mapping(address => uint256) public nonces;
    constructor(IVerifier v, IAttestor a, IERC20 p) {
        verifier = v;
        attestor = a;
        points = p;
    }
    function shield(uint256 commitment) external payable {
        require(msg.value == NOTE && commitment < FIELD);
        accumulator = uint256(keccak256(abi.encode(accumulator, commitment))) % FIELD;
        knownRoot[accumulator] = true;
    }
    function _spend(uint256[8] calldata proof, uint256 root, uint256 nullifier, bytes32 context) private {
        require(knownRoot[root] && !nullified[nullifier] && nullifier < FIELD);
        require(verifier.verifyProof(proof, [root, nullifier, uint256(context) % FIELD]));
        nullified[nullifier] = true;
    }
    function _pay(address to, uint256 value) private {
        (bool done,) = to.call{value: value}("");
        require(done);
    }
    function unshield(uint256[8] calldata proof, uint256 root, uint256 nullifier, Exit calldata e) external nonReentrant {
        require(e.fee <= NOTE / 20);
        bytes32 context = keccak256(abi.encode(block.chainid, e.recipient, e.relayer, e.fee)); // fix: front-running unshield
        bytes32 context = keccak256(abi.encode(block.chainid, e.fee)); // bug: front-running unshield
        _spend(proof, root, nullifier, context);
        _pay(e.recipient, NOTE - e.fee);
        if (e.fee > 0) _pay(e.relayer, e.fee);
    }
    function mineAnonymity(uint256[8] calldata proof, uint256 root, uint256 nullifier, uint256 blocks) external {
        require(blocks <= 1e6);
        _spend(proof, root, nullifier, keccak256(abi.encode(blocks, msg.sender))); // fix: front-running mineAnonymity
        _spend(proof, root, nullifier, keccak256(abi.encode(blocks))); // bug: front-running mineAnonymity
        points.mint(msg.sender, blocks * 1e16);
    }
    function roll(uint256[8] calldata proof, uint256 root, uint256 nullifier, uint256 commitment) external {
        _spend(proof, root, nullifier, keccak256(abi.encode("roll", commitment)));
        accumulator = uint256(keccak256(abi.encode(accumulator, commitment))) % FIELD;
        knownRoot[accumulator] = true;
    }
    function finalizeInbound(bytes32 sourceTx, uint256 value, address to, bytes calldata sig) external nonReentrant {
        require(!delivered[sourceTx]);
        bytes32 digest = keccak256(abi.encodePacked(address(this), sourceTx, value, to)); // fix: front-running finalizeInbound
        bytes32 digest = keccak256(abi.encodePacked(address(this), sourceTx, value)); // bug: front-running finalizeInbound
        require(attestor.isValid(digest, sig));
        delivered[sourceTx] = true;
        _pay(to, value);
    }
    function creditPoints(address user, uint256 value, uint256 expiry, bytes calldata sig) external {
        require(block.timestamp < expiry);
        require(attestor.isValid(keccak256(abi.encode(address(this), user, value, expiry, nonces[user]++)), sig));
        points.mint(user, value);
    }
    function gasRebate(bytes32 batch, uint256 value, bytes calldata sig) external nonReentrant { // fix: reentrancy gasRebate
    function gasRebate(bytes32 batch, uint256 value, bytes calldata sig) external { // bug: reentrancy gasRebate
        require(!delivered[batch]);
        require(attestor.isValid(keccak256(abi.encode(address(this), batch, msg.sender, value)), sig));
        _pay(msg.sender, value);
        delivered[batch] = true;
    }
}
