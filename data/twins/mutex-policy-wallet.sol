pragma solidity ^0.8.20;

interface IPolicy {
    function allows(address who, uint256 amount) external view returns (bool); // fix: reentrancy spend
    function allows(address who, uint256 amount) external returns (bool); // bug: reentrancy spend
}
contract PolicyWallet {
    mapping(address => uint256) public balance;
    mapping(address => IPolicy) public policy;
    function fund() external payable {
        balance[msg.sender] += msg.value;
    }
    function setPolicy(IPolicy p) external {
        policy[msg.sender] = p;
    }
    function spend(address payable to, uint256 amount) external {
        uint256 current = balance[msg.sender];
        require(current >= amount);
        require(policy[msg.sender].allows(to, amount));
        balance[msg.sender] = current - amount;
        to.transfer(amount);
    }
}
