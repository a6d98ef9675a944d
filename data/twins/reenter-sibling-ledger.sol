pragma solidity ^0.8.20;

contract Ledger {
    address public immutable teller = msg.sender;
    mapping(address => uint256) public owed;
    mapping(address => uint256) public visits;

    function write(address who, uint256 value) external {
        require(msg.sender == teller);
        owed[who] = value;
    }

    function stamp(address who) external {
        require(msg.sender == teller);
        visits[who]++;
    }
}

contract Teller {
    Ledger public immutable ledger = new Ledger();

    function payIn() external payable {
        ledger.write(msg.sender, ledger.owed(msg.sender) + msg.value);
    }

    function payOut() external {
        uint256 value = ledger.owed(msg.sender);
        ledger.write(msg.sender, 0); // fix: reentrancy payOut
        (bool ok, ) = msg.sender.call{value: value}("");
        require(ok);
        ledger.write(msg.sender, 0); // bug: reentrancy payOut
    }

    function wire(address to, uint256 value) external {
        ledger.write(msg.sender, ledger.owed(msg.sender) - value);
        (bool ok, ) = to.call{value: value}("");
        require(ok);
        ledger.stamp(msg.sender);
    }
}
