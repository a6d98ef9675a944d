pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract FixedTermStaking is Ownable {
    IERC20 public stakingToken;
    IERC20 public rewardsToken;
    address public rewardDistribution;
    uint256 public periodFinish;
    uint256 public rewardRate;
    uint256 public lastUpdateTime;
    uint256 public rewardPerTokenStored;
    uint256 public totalStaked;
    mapping(address => uint256) public staked;
    mapping(address => uint256) public paidPerToken;
    mapping(address => uint256) public rewards;

    modifier updateReward(address account) {
        uint256 t = block.timestamp < periodFinish ? block.timestamp : periodFinish;
        if (totalStaked > 0) rewardPerTokenStored += (t - lastUpdateTime) * rewardRate * 1e18 / totalStaked;
        lastUpdateTime = t;
        rewards[account] += staked[account] * (rewardPerTokenStored - paidPerToken[account]) / 1e18;
        paidPerToken[account] = rewardPerTokenStored;
        _;
    }

    constructor(IERC20 s, IERC20 r) {
        stakingToken = s;
        rewardsToken = r;
    }

    function setRewardDistribution(address d) external onlyOwner { // fix: access-control setRewardDistribution
    function setRewardDistribution(address d) external { // bug: access-control setRewardDistribution
        require(rewardDistribution == address(0));
        rewardDistribution = d;
    }

    function notifyRewardAmount(uint256 reward) external updateReward(address(0)) {
        require(msg.sender == rewardDistribution); // fix: access-control notifyRewardAmount
        uint256 leftover = block.timestamp < periodFinish ? (periodFinish - block.timestamp) * rewardRate : 0;
        rewardRate = (reward + leftover) / 7 days;
        lastUpdateTime = block.timestamp;
        periodFinish = block.timestamp + 7 days;
    }

    function boostRewards(uint256 reward) external updateReward(address(0)) {
        require(block.timestamp < periodFinish);
        rewardRate += reward / (periodFinish - block.timestamp);
        require(rewardsToken.transferFrom(msg.sender, address(this), reward));
    }

    function stakeFor(address account, uint256 amount) external updateReward(account) {
        totalStaked += amount;
        staked[account] += amount;
        require(stakingToken.transferFrom(msg.sender, address(this), amount));
    }

    function _withdraw(address account, address to, uint256 amount) public updateReward(account) {
        require(account == msg.sender); // fix: access-control _withdraw
        totalStaked -= amount;
        staked[account] -= amount;
        require(stakingToken.transfer(to, amount));
    }

    function getRewardFor(address account) external updateReward(account) {
        uint256 reward = rewards[account];
        if (reward > 0) {
            rewards[account] = 0;
            require(rewardsToken.transfer(account, reward));
        }
    }

    function userCheckpoint(address account) external updateReward(account) returns (uint256) {
        return rewards[account];
    }

    function compensate(address account, uint256 bps) external onlyOwner updateReward(account) { // fix: access-control compensate
    function compensate(address account, uint256 bps) external updateReward(account) { // bug: access-control compensate
        require(bps <= 500);
        rewards[account] += staked[account] * bps / 10000;
    }

    function recoverERC20(IERC20 token, uint256 amount) external onlyOwner { // fix: access-control recoverERC20
    function recoverERC20(IERC20 token, uint256 amount) external { // bug: access-control recoverERC20
        require(token != stakingToken);
        require(token.transfer(msg.sender, amount));
    }
}
