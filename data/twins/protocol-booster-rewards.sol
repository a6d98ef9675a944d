pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }

    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

interface IBooster {
    function unwindTo(uint256 pid, uint256 amount, address to) external;
}

contract BoostedRewardPool {
    using SafeERC20 for IERC20;
    IERC20 public immutable receipt;
    IERC20 public immutable reward;
    address public immutable operator;
    uint256 public immutable pid;
    uint256 public rewardRate;
    uint256 public periodFinish;
    uint256 public lastUpdate;
    uint256 public perTokenStored;
    uint256 public queued;
    uint256 public totalStaked;
    mapping(address => uint256) public staked;
    mapping(address => uint256) public paidPerToken;
    mapping(address => uint256) public rewards;

    modifier updateReward(address account) {
        uint256 upTo = block.timestamp < periodFinish ? block.timestamp : periodFinish;
        if (totalStaked > 0) perTokenStored += (upTo - lastUpdate) * rewardRate * 1e18 / totalStaked;
        lastUpdate = upTo;
        rewards[account] += staked[account] * (perTokenStored - paidPerToken[account]) / 1e18;
        paidPerToken[account] = perTokenStored;
        _;
    }

    constructor(IERC20 receipt_, IERC20 reward_, address operator_, uint256 pid_) {
        receipt = receipt_;
        reward = reward_;
        operator = operator_;
        pid = pid_;
    }

    function stakeFor(address _for, uint256 _amount) external updateReward(_for) returns (bool) {
        require(_amount > 0);
        totalStaked += _amount;
        staked[_for] += _amount;
        receipt.safeTransferFrom(msg.sender, address(this), _amount);
        return true;
    }

    function processStake(address _for, uint256 _amount) external updateReward(_for) returns (bool) {
        require(msg.sender == operator, "!operator"); // fix: access-control processStake
        require(_amount > 0);
        totalStaked += _amount;
        staked[_for] += _amount;
        return true;
    }

    function unwrapFor(address _account, uint256 _amount, address _to) external updateReward(_account) {
        require(msg.sender == operator || msg.sender == _account, "!auth"); // fix: access-control unwrapFor
        require(msg.sender == operator || msg.sender == _to, "!auth"); // bug: access-control unwrapFor
        totalStaked -= _amount;
        staked[_account] -= _amount;
        IBooster(operator).unwindTo(pid, _amount, _to);
    }

    function getReward(address _account) external updateReward(_account) returns (bool) {
        uint256 due = rewards[_account];
        if (due > 0) {
            rewards[_account] = 0;
            reward.safeTransfer(_account, due);
        }
        return true;
    }

    function donate(uint256 _amount) external {
        reward.safeTransferFrom(msg.sender, address(this), _amount);
        queued += _amount;
    }

    function queueNewRewards(uint256 _rewards) external updateReward(address(0)) {
        require(msg.sender == operator, "!operator"); // fix: access-control queueNewRewards
        _rewards += queued;
        queued = 0;
        if (block.timestamp < periodFinish) _rewards += (periodFinish - block.timestamp) * rewardRate;
        rewardRate = _rewards / 7 days;
        lastUpdate = block.timestamp;
        periodFinish = block.timestamp + 7 days;
    }

    function endPeriodEarly() external updateReward(address(0)) {
        require(msg.sender == operator, "!operator"); // fix: access-control endPeriodEarly
        require(block.timestamp < periodFinish);
        uint256 unspent = (periodFinish - block.timestamp) * rewardRate;
        periodFinish = block.timestamp;
        rewardRate = 0;
        reward.safeTransfer(operator, unspent);
    }
}
