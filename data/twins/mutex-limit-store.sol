pragma solidity ^0.8.20;

contract LimitStore {
    mapping(address => uint256) public balances;
    mapping(address => uint256) public lastWithdrawTime;
    uint256 public withdrawalLimit = 1 ether;
    function depositFunds() public payable {
        balances[msg.sender] += msg.value;
    }
    function withdrawFunds(uint256 amount) public {
        require(balances[msg.sender] >= amount);
        require(amount <= withdrawalLimit);
        require(block.timestamp >= lastWithdrawTime[msg.sender] + 1 weeks);
        uint256 rest = balances[msg.sender] - amount;
        balances[msg.sender] = rest; // fix: reentrancy withdrawFunds
        lastWithdrawTime[msg.sender] = block.timestamp; // fix: reentrancy withdrawFunds
        (bool ok, ) = msg.sender.call{value: amount}("");
        if (!ok) revert();
        balances[msg.sender] = rest; // bug: reentrancy withdrawFunds
        lastWithdrawTime[msg.sender] = block.timestamp; // bug: reentrancy withdrawFunds
    }
}
