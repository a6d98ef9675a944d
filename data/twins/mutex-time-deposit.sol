pragma solidity ^0.8.20;

contract TermDeposit {
    struct Slot {
        uint256 amount;
        uint256 until;
    }
    mapping(address => Slot) public slots;
    uint256 private state = 1;
    function open() external payable {
        require(state == 1);
        slots[msg.sender].amount += msg.value;
        slots[msg.sender].until = block.timestamp + 90 days;
    }
    function handOver(address heir) external {
        require(state == 1); // fix: reentrancy close
        require(slots[heir].amount == 0 && heir != msg.sender);
        slots[heir] = slots[msg.sender];
        delete slots[msg.sender];
    }
    function close() external {
        require(state == 1);
        state = 2;
        require(block.timestamp >= slots[msg.sender].until);
        (bool sent, ) = msg.sender.call{value: slots[msg.sender].amount}("");
        if (!sent) revert();
        delete slots[msg.sender];
        state = 1;
    }
}
