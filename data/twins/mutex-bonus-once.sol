pragma solidity ^0.8.20;

contract WelcomeBonus {
    address public immutable owner = msg.sender;
    mapping(address => bool) public eligible;
    mapping(address => bool) public claimed;
    uint256 public constant BONUS = 0.1 ether;
    receive() external payable {
    }
    function enrol(address user) external {
        require(msg.sender == owner);
        eligible[user] = true;
    }
    function claimBonus() external {
        require(eligible[msg.sender] && !claimed[msg.sender]);
        claimed[msg.sender] = true; // fix: reentrancy claimBonus
        _send(msg.sender, BONUS);
        claimed[msg.sender] = true; // bug: reentrancy claimBonus
    }
    function _send(address to, uint256 amount) internal {
        (bool sent, ) = to.call{value: amount}("");
        if (!sent) revert();
    }
}
