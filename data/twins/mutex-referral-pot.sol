pragma solidity ^0.8.20;

contract Referrals {
    mapping(address => uint256) public commission;
    mapping(address => uint256) public credits;
    address public immutable house = msg.sender;
    error Reentered();
    bool private s_locked;
    modifier guard() {
        if (s_locked) revert Reentered();
        s_locked = true;
        _;
        s_locked = false;
    }
    function signUp(address referrer) external payable {
        commission[referrer] += msg.value / 20;
        commission[house] += msg.value - msg.value / 20;
        credits[msg.sender] += msg.value;
    }
    function convert() external guard { // fix: reentrancy claim
    function convert() external { // bug: reentrancy claim
        uint256 amount = commission[msg.sender];
        commission[msg.sender] = 0;
        commission[house] += amount;
        credits[msg.sender] += amount;
    }
    function claim() external guard {
        (bool ok, ) = msg.sender.call{value: commission[msg.sender]}("");
        if (!ok) revert();
        commission[msg.sender] = 0;
    }
}
