pragma solidity ^0.8.20;

contract SlotGuarded {
    bytes32 private constant SLOT = keccak256("mileage.guard");
    mapping(address => uint256) public mileage;
    mapping(address => uint256) public tolls;

    modifier exclusive() {
        bytes32 slot = SLOT;
        assembly {
            if sload(slot) { revert(0, 0) }
            sstore(slot, 1)
        }
        _;
        assembly {
            sstore(slot, 0)
        }
    }

    function approveTrip(address driver, uint256 toll) external payable exclusive {
        mileage[driver] += msg.value - toll;
        tolls[driver] += toll;
    }

    function claimMileage() external exclusive {
        (bool ok, ) = msg.sender.call{value: mileage[msg.sender]}("");
        require(ok);
        mileage[msg.sender] = 0;
    }

    function claimTolls() external exclusive { // fix: reentrancy claimTolls
    function claimTolls() external { // bug: reentrancy claimTolls
        (bool ok, ) = msg.sender.call{value: tolls[msg.sender]}("");
        require(ok);
        tolls[msg.sender] = 0;
    }
}
