pragma solidity ^0.8.20;

contract Rentals {
    mapping(address => uint256) public bond;
    mapping(address => uint256) public leaseEnd;
    mapping(address => bool) private s_locked;
    modifier notBusy() {
        require(!s_locked[msg.sender]); // fix: reentrancy returnBond
        s_locked[msg.sender] = true;
        _;
        s_locked[msg.sender] = false;
    }
    function lease() external payable notBusy {
        require(msg.value == 1 ether);
        bond[msg.sender] += msg.value;
        leaseEnd[msg.sender] = block.timestamp + 30 days;
    }
    function returnBond(address to) external notBusy {
        require(block.timestamp > leaseEnd[msg.sender]);
        (bool paid, ) = to.call{value: bond[msg.sender]}("");
        require(paid, "failed");
        bond[msg.sender] = 0;
        leaseEnd[msg.sender] = 0;
    }
}
