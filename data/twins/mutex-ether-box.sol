pragma solidity ^0.8.20;

contract EtherBox {
    mapping(address => uint256) public userBalance;
    function addToBalance() external payable {
        userBalance[msg.sender] += msg.value;
    }
    function getBalance(address user) external view returns (uint256) {
        return userBalance[user];
    }
    function transfer(address to, uint256 amount) external {
        if (userBalance[msg.sender] >= amount) {
            userBalance[msg.sender] -= amount;
            userBalance[to] += amount;
        }
    }
    function withdrawBalance() external {
        uint256 amount = userBalance[msg.sender];
        userBalance[msg.sender] = 0; // fix: reentrancy withdrawBalance
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
        userBalance[msg.sender] = 0; // bug: reentrancy withdrawBalance
    }
}
