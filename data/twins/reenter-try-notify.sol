pragma solidity ^0.8.20;

interface IWatcher { function unstaked(address who, uint256 amount) external; }

contract WatchedStake {
    mapping(address => uint256) public staked;
    uint256 public missed;

    function stake(IWatcher watcher) external payable {
        staked[msg.sender] += msg.value;
        try watcher.unstaked(msg.sender, 0) {} catch {
            missed++;
        }
    }

    function unstake(IWatcher watcher) external {
        uint256 amount = staked[msg.sender];
        require(amount != 0);
        staked[msg.sender] = 0; // fix: reentrancy unstake
        try watcher.unstaked(msg.sender, amount) {} catch {
            missed++;
        }
        staked[msg.sender] = 0; // bug: reentrancy unstake
        payable(msg.sender).transfer(amount);
    }
}
