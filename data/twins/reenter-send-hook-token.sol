pragma solidity ^0.8.20;

interface IRecipient { function tokensReceived(address from, uint256 amount) external; }

contract HookCoin {
    mapping(address => uint256) public balanceOf;
    mapping(address => uint256) public sends;

    constructor() {
        balanceOf[msg.sender] = 1e27;
    }

    function transferAndCall(address to, uint256 amount) external {
        uint256 left = balanceOf[msg.sender] - amount;
        balanceOf[msg.sender] = left; // fix: reentrancy transferAndCall
        IRecipient(to).tokensReceived(msg.sender, amount);
        balanceOf[msg.sender] = left; // bug: reentrancy transferAndCall
        balanceOf[to] += amount;
    }

    function deliver(address to, uint256 amount) external {
        balanceOf[msg.sender] -= amount;
        balanceOf[to] += amount;
        if (to.code.length > 0) {
            IRecipient(to).tokensReceived(msg.sender, amount);
        }
        sends[msg.sender]++;
    }
}
