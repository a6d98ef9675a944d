pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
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
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

contract CheckpointStaking {
    using SafeERC20 for IERC20;
    struct Deposit { uint96 amount; uint32 at; }
    struct Staker { uint96 balance; uint96 unbonding; uint32 weightedAt; uint32 releaseAt; }
    IERC20 public immutable token;
    IERC20 public immutable reward;
    mapping(address => Staker) public stakers;
    mapping(address => Deposit[]) public history;
    mapping(address => address[]) public referees;
    mapping(address => address) public referrerOf;
    mapping(address => uint256) public teamStake;
    mapping(address => uint256) public bonusPaidAt;
    error Overflow();
    constructor(IERC20 token_, IERC20 reward_) {
        token = token_;
        reward = reward_;
    }
    function _u96(uint256 n) private pure returns (uint96) {
        if (n > type(uint96).max) revert Overflow();
        return uint96(n);
    }
    function stakeFor(address user_, uint256 amount_) external {
        Staker storage s = stakers[user_];
        uint256 total = s.balance + amount_;
        s.weightedAt = uint32((uint256(s.weightedAt) * s.balance + block.timestamp * amount_) / total);
        s.balance = _u96(total);
        history[user_].push(Deposit(_u96(amount_), uint32(block.timestamp)));
        teamStake[referrerOf[user_]] += amount_;
        token.safeTransferFrom(msg.sender, address(this), amount_);
    }
    function bind(address referrer_) external {
        require(referrerOf[msg.sender] == address(0) && stakers[msg.sender].balance == 0);
        referrerOf[msg.sender] = referrer_;
        referees[referrer_].push(msg.sender);
    }
    function _age(address user_) private view returns (uint256) {
        return block.timestamp - stakers[user_].weightedAt; // fix: denial-of-service beginUnbond
        Deposit[] memory all = history[user_]; // bug: denial-of-service beginUnbond
        uint256 weighted; // bug: denial-of-service beginUnbond
        uint256 sum; // bug: denial-of-service beginUnbond
        for (uint256 i; i < all.length; i++) { // bug: denial-of-service beginUnbond
            weighted += all[i].amount * (block.timestamp - all[i].at); // bug: denial-of-service beginUnbond
            sum += all[i].amount; // bug: denial-of-service beginUnbond
        } // bug: denial-of-service beginUnbond
        return weighted / sum; // bug: denial-of-service beginUnbond
    }
    function beginUnbond(uint96 amount_) external {
        Staker storage s = stakers[msg.sender];
        uint256 earned = amount_ * _age(msg.sender) / 3650 days;
        s.balance -= amount_;
        s.unbonding += amount_;
        s.releaseAt = uint32(block.timestamp + 7 days);
        teamStake[referrerOf[msg.sender]] -= amount_;
        reward.mint(msg.sender, earned);
    }
    function release(uint256 amount_) external {
        Staker storage s = stakers[msg.sender];
        require(block.timestamp >= s.releaseAt);
        s.unbonding -= _u96(amount_); // fix: arithmetic release
        s.unbonding -= uint96(amount_); // bug: arithmetic release
        token.safeTransfer(msg.sender, amount_);
    }
    function rebond(uint96 amount_) external {
        Staker storage s = stakers[msg.sender];
        if (amount_ > s.unbonding) amount_ = s.unbonding; // fix: arithmetic rebond
        unchecked {
            s.unbonding -= amount_;
        }
        s.balance += amount_;
        s.weightedAt = uint32(block.timestamp);
        teamStake[referrerOf[msg.sender]] += amount_;
    }
    function teamBonus() external {
        require(block.timestamp > bonusPaidAt[msg.sender] + 30 days);
        bonusPaidAt[msg.sender] = block.timestamp;
        uint256 volume = teamStake[msg.sender]; // fix: denial-of-service teamBonus
        uint256 volume; // bug: denial-of-service teamBonus
        for (uint256 i; i < referees[msg.sender].length; i++) { // bug: denial-of-service teamBonus
            volume += stakers[referees[msg.sender][i]].balance; // bug: denial-of-service teamBonus
        } // bug: denial-of-service teamBonus
        reward.mint(msg.sender, volume / 1000);
    }
    function tipUpline(uint256 amount_) external {
        address up = referrerOf[msg.sender];
        for (uint256 level; level < 5 && up != address(0); level++) {
            Staker storage s = stakers[up];
            s.unbonding += _u96(amount_);
            token.safeTransferFrom(msg.sender, address(this), amount_);
            up = referrerOf[up];
        }
    }
    function trimHistory(uint256 count_) external {
        require(stakers[msg.sender].balance == 0 && count_ <= 20);
        for (uint256 i; i < count_; i++) history[msg.sender].pop();
    }
}
