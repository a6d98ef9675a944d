pragma solidity ^0.8.20;

contract RentDeposit {
    struct Lease { uint256 deposit; uint256 interest; uint256 closedAt; }
    mapping(address => Lease) public leases;

    function sign() external payable {
        leases[msg.sender].deposit += msg.value;
    }

    function addInterest(address tenant) external payable {
        leases[tenant].interest += msg.value;
    }

    function moveOut() external {
        Lease storage l = leases[msg.sender];
        uint256 total = l.deposit + l.interest;
        l.deposit = 0;
        l.interest = 0; // fix: reentrancy moveOut
        (bool ok, ) = msg.sender.call{value: total}("");
        require(ok);
        l.interest = 0; // bug: reentrancy moveOut
        l.closedAt = block.timestamp;
    }

    function takeInterest() external {
        Lease storage l = leases[msg.sender];
        uint256 total = l.interest;
        l.interest = 0;
        (bool ok, ) = msg.sender.call{value: total}("");
        require(ok);
        l.closedAt = 0;
    }
}
