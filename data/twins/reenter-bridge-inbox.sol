pragma solidity ^0.8.20;

interface IVerifier { function included(bytes32 leaf, bytes calldata proof) external view returns (bool); }
interface IApp { function onMessage(address origin, bytes calldata payload) external payable; }
interface IWrapped {
    function mint(address, uint256) external;
    function burn(address, uint256) external;
}

contract Inbox {
    struct Msg { uint256 nonce; address origin; address target; uint256 value; uint256 tip; bytes payload; }
    IVerifier public immutable verifier;
    IWrapped public immutable wrapped;
    mapping(bytes32 => bool) public delivered;
    mapping(bytes32 => bool) public failed;
    mapping(bytes32 => bool) public outbox;
    mapping(address => uint256) public relayerTips;
    mapping(address => uint256) public nextExit;
    uint256 public outNonce;
    uint256 public processed;

    constructor(IVerifier v, IWrapped w) {
        verifier = v;
        wrapped = w;
    }

    function dispatch(address target, bytes calldata payload) external payable {
        outbox[keccak256(abi.encode(outNonce++, msg.sender, target, msg.value, payload))] = true;
    }

    function dispatchWrapped(address target, uint256 amount) external {
        wrapped.burn(msg.sender, amount);
        outbox[keccak256(abi.encode(outNonce, msg.sender, target, amount))] = true;
        outNonce += 1;
    }

    function relay(Msg calldata m, bytes calldata proof) external {
        bytes32 id = keccak256(abi.encode(uint8(1), m));
        require(!delivered[id] && verifier.included(id, proof));
        relayerTips[msg.sender] += m.tip;
        delivered[id] = true; // fix: reentrancy relay
        try IApp(m.target).onMessage{value: m.value}(m.origin, m.payload) {
            processed++;
        } catch {
            failed[id] = true;
        }
        delivered[id] = true; // bug: reentrancy relay
    }

    function retry(Msg calldata m) external {
        bytes32 id = keccak256(abi.encode(uint8(1), m));
        require(failed[id]);
        failed[id] = false; // fix: reentrancy retry
        IApp(m.target).onMessage{value: m.value}(m.origin, m.payload);
        failed[id] = false; // bug: reentrancy retry
        processed++;
    }

    function bounce(Msg calldata m) external {
        bytes32 id = keccak256(abi.encode(uint8(1), m));
        require(failed[id] && msg.sender == m.origin);
        delete failed[id];
        (bool ok, ) = m.origin.call{value: m.value}("");
        require(ok);
        processed++;
    }

    function mintWrapped(uint256 nonce, address to, uint256 amount, bytes calldata proof) external {
        bytes32 id = keccak256(abi.encode(uint8(2), nonce, to, amount));
        require(!delivered[id] && verifier.included(id, proof));
        wrapped.mint(to, amount);
        delivered[id] = true;
    }

    function finalizeExit(address user, uint256 amount, bytes calldata proof) external {
        uint256 n = nextExit[user];
        bytes32 leaf = keccak256(abi.encode(uint8(3), n, user, amount));
        require(verifier.included(leaf, proof));
        nextExit[user] = n + 1; // fix: reentrancy finalizeExit
        (bool ok, ) = user.call{value: amount}("");
        require(ok);
        nextExit[user] = n + 1; // bug: reentrancy finalizeExit
    }

    function takeTips(address[] calldata wallets) external {
        uint256 each = relayerTips[msg.sender] / wallets.length;
        relayerTips[msg.sender] = 0; // fix: reentrancy takeTips
        for (uint256 i = 0; i < wallets.length; i++) {
            (bool ok, ) = wallets[i].call{value: each}("");
            require(ok);
        }
        relayerTips[msg.sender] = 0; // bug: reentrancy takeTips
    }
}
