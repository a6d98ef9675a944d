pragma solidity ^0.8.20;

contract Kiosk {
    mapping(address => uint256) public change;
    mapping(address => uint256) public tickets;
    modifier returnsChange() {
        _;
        uint256 due = change[msg.sender];
        change[msg.sender] = 0; // fix: reentrancy checkout
        (bool sent, ) = msg.sender.call{value: due}("");
        if (!sent) revert();
        change[msg.sender] = 0; // bug: reentrancy checkout
    }
    function insert() external payable {
        change[msg.sender] += msg.value;
    }
    function checkout(uint256 count) external returnsChange {
        change[msg.sender] -= count * 0.01 ether;
        tickets[msg.sender] += count;
    }
}
