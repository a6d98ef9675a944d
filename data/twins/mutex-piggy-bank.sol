pragma solidity ^0.8.20;

contract PiggyBank {
    mapping(address => uint256) public savings;
    mapping(address => uint256) public unlockAt;
    function save() external payable {
        savings[msg.sender] += msg.value;
        unlockAt[msg.sender] = block.timestamp + 7 days;
    }
    function smash() external {
        require(block.timestamp >= unlockAt[msg.sender]);
        uint256 amount = savings[msg.sender];
        savings[msg.sender] = 0; // fix: reentrancy smash
        (bool sent, ) = msg.sender.call{value: amount}("");
        require(sent);
        savings[msg.sender] = 0; // bug: reentrancy smash
    }
    function skim(uint256 amount) external {
        require(amount <= savings[msg.sender] / 10);
        savings[msg.sender] -= amount;
        (bool sent, ) = msg.sender.call{value: amount}("");
        require(sent);
    }
}
