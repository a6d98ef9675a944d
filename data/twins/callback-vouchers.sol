pragma solidity ^0.8.20;

contract Cheques {
    address public immutable issuer;
    bytes32 public immutable root;
    mapping(address => uint256) public nonces;
    mapping(bytes32 => bool) public cashed;
    mapping(uint256 => uint256) private bitmap;
    constructor(bytes32 r) payable { issuer = msg.sender; root = r; }
    function cashNext(uint256 amount, uint8 v, bytes32 r, bytes32 s) external {
        uint256 n = nonces[msg.sender];
        require(ecrecover(keccak256(abi.encode(block.chainid, this, msg.sender, amount, n)), v, r, s) == issuer, "sig");
        nonces[msg.sender] = n + 1; // fix: reentrancy cashNext
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
        nonces[msg.sender] = n + 1; // bug: reentrancy cashNext
    }
    function cash(address to, uint256 amount, bytes32 memo, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 h = keccak256(abi.encode(block.chainid, this, "memo", to, amount, memo));
        require(!cashed[h] && ecrecover(h, v, r, s) == issuer);
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
        require(!cashed[h], "twice"); // fix: reentrancy cash
        cashed[h] = true;
    }
    function claimDrop(uint256 index, address to, uint256 amount, bytes32[] calldata proof) external {
        require(bitmap[index >> 8] & (1 << (index & 255)) == 0, "claimed");
        bytes32 h = keccak256(abi.encode(index, to, amount));
        for (uint256 i; i < proof.length; ++i) h = h < proof[i] ? keccak256(abi.encode(h, proof[i])) : keccak256(abi.encode(proof[i], h));
        require(h == root, "proof");
        _mark(index); // fix: reentrancy claimDrop
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
        _mark(index); // bug: reentrancy claimDrop
    }
    function skip() external { nonces[msg.sender]++; }
    function _mark(uint256 index) private { bitmap[index >> 8] |= 1 << (index & 255); }
}
