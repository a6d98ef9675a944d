pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

abstract contract ReentrancyGuard {
    uint256 private _status;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IMessenger {
    function remoteSender() external view returns (address);
    function dispatch(address target, bytes calldata message) external;
}

contract BridgeEscrow is ReentrancyGuard {
    struct Outbound {
        address sender;
        uint256 amount;
        bool open;
    }
    IERC20 public immutable token;
    IMessenger public immutable messenger;
    address public immutable council;
    address public counterpart;
    bytes32 public exitRoot;
    uint256 public nonce;
    uint256 public escrowed;
    mapping(uint256 => Outbound) public outbound;
    mapping(bytes32 => bool) public processed;

    modifier fromCounterpart() {
        require(msg.sender == address(messenger) && messenger.remoteSender() == counterpart);
        _;
    }

    constructor(IERC20 t, IMessenger m, address c) {
        token = t;
        messenger = m;
        council = c;
    }

    function pair(address remote) external {
        require(msg.sender == council); // fix: access-control pair
        require(counterpart == address(0) && remote != address(0));
        counterpart = remote;
    }

    function bridgeTo(address recipient, uint256 amt) external nonReentrant {
        require(counterpart != address(0) && amt > 0);
        outbound[++nonce] = Outbound(msg.sender, amt, true);
        escrowed += amt;
        require(token.transferFrom(msg.sender, address(this), amt));
        messenger.dispatch(counterpart, abi.encode(nonce, recipient, amt));
    }

    function finalizeInbound(bytes32 id, address recipient, uint256 amt) external nonReentrant {
        require(msg.sender == address(messenger));
        require(messenger.remoteSender() == counterpart); // fix: access-control finalizeInbound
        require(!processed[id]);
        processed[id] = true;
        escrowed -= amt;
        require(token.transfer(recipient, amt));
    }

    function onDeliveryFailed(uint256 id) external nonReentrant fromCounterpart { // fix: access-control onDeliveryFailed
    function onDeliveryFailed(uint256 id) external nonReentrant { // bug: access-control onDeliveryFailed
        Outbound storage o = outbound[id];
        require(o.open);
        o.open = false;
        escrowed -= o.amount;
        require(token.transfer(o.sender, o.amount));
    }

    function relayRoot(bytes32 root) external fromCounterpart { // fix: access-control relayRoot
    function relayRoot(bytes32 root) external { // bug: access-control relayRoot
        require(root != bytes32(0) && root != exitRoot);
        exitRoot = root;
    }

    function exitWithProof(bytes32 id, address recipient, uint256 amt, bytes32[] calldata proof) external nonReentrant {
        require(!processed[id]);
        bytes32 node = keccak256(abi.encode(id, recipient, amt));
        for (uint256 i; i < proof.length; ++i) {
            node = node < proof[i] ? keccak256(abi.encode(node, proof[i])) : keccak256(abi.encode(proof[i], node));
        }
        require(node == exitRoot);
        processed[id] = true;
        escrowed -= amt;
        require(token.transfer(recipient, amt));
    }

    function skimToCouncil() external nonReentrant {
        uint256 excess = token.balanceOf(address(this)) - escrowed;
        require(excess > 0);
        require(token.transfer(council, excess));
    }
}
