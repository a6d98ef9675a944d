pragma solidity ^0.8.20;

contract SignedRefunds {
    mapping(address => uint256) public refundable;
    mapping(address => uint256) public nonces;
    mapping(address => bool) public verified;

    function credit(address account) external payable {
        refundable[account] += msg.value;
    }

    function refundFor(address account, bytes calldata sig) external {
        uint256 value = refundable[account];
        bytes32 digest = keccak256(abi.encode(block.chainid, address(this), account, nonces[account]++));
        bytes memory query = abi.encodeWithSelector(0x1626ba7e, digest, sig);
        (bool ok, bytes memory ret) = account.staticcall(query); // fix: reentrancy refundFor
        (bool ok, bytes memory ret) = account.call(query); // bug: reentrancy refundFor
        require(ok && bytes4(ret) == 0x1626ba7e);
        refundable[account] = 0;
        payable(account).transfer(value);
    }

    function verify(bytes calldata sig) external {
        require(!verified[msg.sender]);
        (bool ok, bytes memory ret) = msg.sender.staticcall(abi.encodeWithSelector(0x1626ba7e, bytes32(0), sig));
        require(ok && bytes4(ret) == 0x1626ba7e);
        verified[msg.sender] = true;
    }
}
