pragma solidity ^0.8.20;

contract Ledger {
    address public immutable teller = msg.sender;
    mapping(address => uint256) public balanceOf;
    function add(address who, uint256 amount) external {
        require(msg.sender == teller);
        balanceOf[who] += amount;
    }
    function clear(address who) external {
        require(msg.sender == teller);
        balanceOf[who] = 0;
    }
}
contract Teller {
    Ledger public immutable ledger = new Ledger();
    function deposit() external payable {
        ledger.add(msg.sender, msg.value);
    }
    function withdraw() external {
        uint256 amount = ledger.balanceOf(msg.sender);
        ledger.clear(msg.sender); // fix: reentrancy withdraw
        (bool success, ) = msg.sender.call{value: amount}("");
        require(success, "failed");
        ledger.clear(msg.sender); // bug: reentrancy withdraw
    }
}
