pragma solidity ^0.8.20;

interface ITokenReceiver {
    function tokensReceived(address from, uint256 amount) external;
}
contract HookToken {
    mapping(address => uint256) public balanceOf;
    uint256 public constant totalSupply = 1e24;
    constructor() {
        balanceOf[msg.sender] = totalSupply;
    }
    function transfer(address to, uint256 amount) external {
        balanceOf[msg.sender] -= amount;
        balanceOf[to] += amount;
    }
    function transferAndCall(address to, uint256 amount) external {
        uint256 rest = balanceOf[msg.sender] - amount;
        balanceOf[msg.sender] = rest; // fix: reentrancy transferAndCall
        ITokenReceiver(to).tokensReceived(msg.sender, amount);
        balanceOf[msg.sender] = rest; // bug: reentrancy transferAndCall
        balanceOf[to] += amount;
    }
}
