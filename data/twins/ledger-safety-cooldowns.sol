pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        require(owner == msg.sender);
    }
}

abstract contract Pausable {
    bool public paused;
    address public pauser = msg.sender;

    modifier whenNotPaused() {
        require(!paused);
        _;
    }

    function setPaused(bool state) external {
        require(msg.sender == pauser);
        paused = state;
    }
}

contract SafetyModule is Ownable, Pausable {
    using SafeERC20 for IERC20;
    mapping(address => uint256) public staked;
    mapping(address => uint256) public cooldownAt;
    mapping(address => uint256) public userIndex;
    mapping(address => uint256) public owed;
    uint256 public index;
    uint256 public total;
    uint256 public updatedAt;
    IERC20 public immutable stk;
    IERC20 public immutable reward;
    address public immutable helper;

    constructor(IERC20 stk_, IERC20 reward_, address helper_) {
        stk = stk_;
        reward = reward_;
        helper = helper_;
    }

    modifier onlyHelper() {
        require(msg.sender == helper);
        _;
    }

    function stakeFor(address _user, uint256 _amount) external whenNotPaused {
        _settle(_user);
        stk.safeTransferFrom(msg.sender, address(this), _amount);
        staked[_user] += _amount;
        total += _amount;
    }

    function cooldown() external {
        cooldownAt[msg.sender] = block.timestamp;
    }

    function cooldownOnBehalf(address _user) external onlyHelper whenNotPaused { // fix: access-control cooldownOnBehalf
    function cooldownOnBehalf(address _user) external whenNotPaused { // bug: access-control cooldownOnBehalf
        require(staked[_user] != 0);
        cooldownAt[_user] = block.timestamp;
    }

    function rebaseUser(address _user) external onlyOwner { // fix: access-control rebaseUser
    function rebaseUser(address _user) external { // bug: access-control rebaseUser
        _accrue();
        userIndex[_user] = index;
    }

    function claimOnBehalf(address _user, address _to) external onlyHelper returns (uint256 paid) { // fix: access-control claimOnBehalf
    function claimOnBehalf(address _user, address _to) external returns (uint256 paid) { // bug: access-control claimOnBehalf
        _settle(_user);
        paid = owed[_user];
        owed[_user] = 0;
        reward.mint(_to, paid);
    }

    function redeem(address _from, address _to, uint256 _amount) external {
        require(_from == msg.sender); // fix: access-control redeem
        require(cooldownAt[_from] != 0 && block.timestamp > cooldownAt[_from] + 10 days);
        _settle(_from);
        staked[_from] -= _amount;
        total -= _amount;
        delete cooldownAt[_from];
        stk.safeTransfer(_to, _amount);
    }

    function checkpoint(address _user) external {
        _settle(_user);
    }

    function pushRewards(address _user) external {
        _settle(_user);
        uint256 due = owed[_user];
        owed[_user] = 0;
        reward.mint(_user, due);
    }

    function _accrue() internal {
        if (total > 0) index += (block.timestamp - updatedAt) * 1e35 / total;
        updatedAt = block.timestamp;
    }

    function _settle(address _user) internal {
        _accrue();
        owed[_user] += staked[_user] * (index - userIndex[_user]) / 1e18;
        userIndex[_user] = index;
    }
}
