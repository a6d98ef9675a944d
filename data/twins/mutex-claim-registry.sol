pragma solidity ^0.8.20;

contract ClaimRegistry {
    address public immutable distributor = msg.sender;
    mapping(address => bool) public hasClaimed;
    function mark(address user) external {
        require(msg.sender == distributor);
        hasClaimed[user] = true;
    }
}
contract Distributor {
    ClaimRegistry public immutable registry = new ClaimRegistry();
    mapping(address => uint256) public entitlement;
    address public immutable owner = msg.sender;
    function allocate(address user) external payable {
        require(msg.sender == owner);
        entitlement[user] += msg.value;
    }
    function claim(address to) external {
        require(!registry.hasClaimed(msg.sender));
        registry.mark(msg.sender); // fix: reentrancy claim
        (bool sent, ) = to.call{value: entitlement[msg.sender]}("");
        if (!sent) revert();
        registry.mark(msg.sender); // bug: reentrancy claim
    }
}
