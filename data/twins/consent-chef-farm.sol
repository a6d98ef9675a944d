pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
    function mint(address to, uint256 amount) external;
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract KiwiChef is Ownable {
    struct UserInfo { uint256 amount; uint256 rewardDebt; uint256 stored; }
    struct PoolInfo { IERC20 lpToken; uint256 perBlock; uint256 lastRewardBlock; uint256 accPerShare; uint256 staked; }
    IERC20 public kiwi;
    address public zapper;
    PoolInfo[] public poolInfo;
    mapping(uint256 => mapping(address => UserInfo)) public userInfo;

    constructor(IERC20 _kiwi, address _zapper) {
        kiwi = _kiwi;
        zapper = _zapper;
    }

    function add(IERC20 _lp, uint256 _perBlock) public onlyOwner {
        poolInfo.push(PoolInfo(_lp, _perBlock, block.number, 0, 0));
    }

    function set(uint256 _pid, uint256 _perBlock) public onlyOwner { // fix: access-control set
    function set(uint256 _pid, uint256 _perBlock) public { // bug: access-control set
        updatePool(_pid);
        poolInfo[_pid].perBlock = _perBlock;
    }

    function updatePool(uint256 _pid) public {
        PoolInfo storage pool = poolInfo[_pid];
        if (pool.staked > 0) {
            uint256 reward = (block.number - pool.lastRewardBlock) * pool.perBlock;
            kiwi.mint(address(this), reward);
            pool.accPerShare += reward * 1e12 / pool.staked;
        }
        pool.lastRewardBlock = block.number;
    }

    function depositFor(uint256 _pid, uint256 _amount, address _user) public {
        _book(_pid, _user, userInfo[_pid][_user].amount + _amount);
        poolInfo[_pid].lpToken.transferFrom(msg.sender, address(this), _amount);
    }

    function afterZap(uint256 _pid, uint256 _amount, address _user) public {
        require(msg.sender == zapper); // fix: access-control afterZap
        require(_amount > 0);
        _book(_pid, _user, userInfo[_pid][_user].amount + _amount);
    }

    function withdrawFor(uint256 _pid, uint256 _amount, address _user) public {
        require(msg.sender == zapper || msg.sender == _user); // fix: access-control withdrawFor
        require(userInfo[_pid][_user].amount >= _amount);
        _book(_pid, _user, userInfo[_pid][_user].amount - _amount);
        poolInfo[_pid].lpToken.transfer(msg.sender, _amount);
    }

    function harvestFor(uint256 _pid, address _user) public {
        UserInfo storage user = userInfo[_pid][_user];
        _book(_pid, _user, user.amount);
        uint256 pending = user.stored;
        user.stored = 0;
        kiwi.transfer(_user, pending);
    }

    function safeKiwiTransfer(address _to, uint256 _amount) public onlyOwner { // fix: access-control safeKiwiTransfer
    function safeKiwiTransfer(address _to, uint256 _amount) public { // bug: access-control safeKiwiTransfer
        uint256 bal = kiwi.balanceOf(address(this));
        if (_amount > bal) {
            kiwi.transfer(_to, bal);
        } else {
            kiwi.transfer(_to, _amount);
        }
    }

    function emergencyWithdraw(uint256 _pid, address _to) public {
        uint256 amount = userInfo[_pid][msg.sender].amount;
        delete userInfo[_pid][msg.sender];
        poolInfo[_pid].staked -= amount;
        poolInfo[_pid].lpToken.transfer(_to, amount);
    }

    function _book(uint256 _pid, address _user, uint256 _newAmount) internal {
        updatePool(_pid);
        PoolInfo storage pool = poolInfo[_pid];
        UserInfo storage user = userInfo[_pid][_user];
        user.stored += user.amount * pool.accPerShare / 1e12 - user.rewardDebt;
        pool.staked = pool.staked - user.amount + _newAmount;
        user.amount = _newAmount;
        user.rewardDebt = _newAmount * pool.accPerShare / 1e12;
    }
}
