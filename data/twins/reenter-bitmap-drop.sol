pragma solidity ^0.8.20;

contract BitmapDrop {
    bytes32 public immutable root;
    mapping(uint256 => uint256) private words;
    uint256 public totalClaimed;

    constructor(bytes32 r) payable {
        root = r;
    }

    function isClaimed(uint256 index) public view returns (bool) {
        return words[index >> 8] & (1 << (index & 255)) != 0;
    }

    function claim(uint256 index, address account, uint256 amount, bytes32[] calldata proof) external {
        require(!isClaimed(index));
        bytes32 node = keccak256(abi.encode(index, account, amount));
        for (uint256 i; i < proof.length; i++) {
            node = node < proof[i] ? keccak256(abi.encode(node, proof[i])) : keccak256(abi.encode(proof[i], node));
        }
        require(node == root);
        _mark(index); // fix: reentrancy claim
        (bool ok, ) = account.call{value: amount}("");
        require(ok);
        _mark(index); // bug: reentrancy claim
        totalClaimed += amount;
    }

    function _mark(uint256 index) private {
        words[index >> 8] |= 1 << (index & 255);
    }
}
