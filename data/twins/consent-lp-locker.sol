pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IMigrator {
    function migrate(address lp, uint256 amount, uint256 unlockDate, address holder) external;
}

abstract contract Ownable {
    address private _owner = msg.sender;
    error NotOwner();

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        if (_owner != msg.sender) revert NotOwner();
    }
}

abstract contract ReentrancyGuard {
    bool private _entered;

    modifier nonReentrant() {
        require(!_entered);
        _entered = true;
        _;
        _entered = false;
    }
}

contract LiquidityLocker is Ownable, ReentrancyGuard {
    struct Item { IERC20 lp; address withdrawer; uint256 amount; uint256 unlockDate; }
    uint256 public depositId;
    uint256 public ethFee = 0.05 ether;
    address payable public devaddr = payable(msg.sender);
    IMigrator public migrator;
    mapping(uint256 => Item) public lockedToken;

    function setMigrator(IMigrator _migrator) external onlyOwner {
        migrator = _migrator;
    }

    function lockTokens(IERC20 _lp, address _withdrawer, uint256 _amount, uint256 _unlockDate) external payable nonReentrant returns (uint256 _id) {
        require(msg.value == ethFee && _unlockDate > block.timestamp);
        uint256 before = _lp.balanceOf(address(this));
        require(_lp.transferFrom(msg.sender, address(this), _amount));
        _id = ++depositId;
        lockedToken[_id] = Item(_lp, _withdrawer, _lp.balanceOf(address(this)) - before, _unlockDate);
    }

    function extendLockDuration(uint256 _id, uint256 _unlockDate) external nonReentrant {
        Item storage item = lockedToken[_id];
        require(msg.sender == item.withdrawer); // fix: access-control extendLockDuration
        require(item.amount > 0 && _unlockDate > item.unlockDate);
        item.unlockDate = _unlockDate;
    }

    function withdrawTokens(uint256 _id) external nonReentrant {
        Item memory item = lockedToken[_id];
        require(block.timestamp >= item.unlockDate);
        delete lockedToken[_id];
        require(item.lp.transfer(item.withdrawer, item.amount));
    }

    function splitLock(uint256 _id, uint256 _amount) external payable nonReentrant returns (uint256 _newId) {
        require(msg.value == ethFee);
        Item storage item = lockedToken[_id];
        item.amount -= _amount;
        _newId = ++depositId;
        lockedToken[_newId] = Item(item.lp, msg.sender, _amount, item.unlockDate);
        require(item.withdrawer == msg.sender); // fix: access-control splitLock
        require(lockedToken[_newId].withdrawer == msg.sender); // bug: access-control splitLock
    }

    function moveToNewLocker(uint256 _id, IMigrator _target) external nonReentrant {
        Item memory item = lockedToken[_id];
        require(item.withdrawer == msg.sender);
        require(_target == migrator); // fix: access-control moveToNewLocker
        delete lockedToken[_id];
        item.lp.approve(address(_target), item.amount);
        _target.migrate(address(item.lp), item.amount, item.unlockDate, msg.sender);
    }

    function claimAirdrop(uint256 _id, address _distributor, bytes calldata _data) external onlyOwner nonReentrant { // fix: access-control claimAirdrop
    function claimAirdrop(uint256 _id, address _distributor, bytes calldata _data) external nonReentrant { // bug: access-control claimAirdrop
        IERC20 lp = lockedToken[_id].lp;
        uint256 before = lp.balanceOf(address(this));
        (bool success, ) = _distributor.call(_data);
        require(success && lp.balanceOf(address(this)) >= before);
    }

    function setFees(uint256 _ethFee, address payable _dev) external onlyOwner { // fix: access-control setFees
    function setFees(uint256 _ethFee, address payable _dev) external { // bug: access-control setFees
        ethFee = _ethFee;
        devaddr = _dev;
    }

    function incrementLock(uint256 _id, uint256 _amount) external nonReentrant {
        Item storage item = lockedToken[_id];
        uint256 before = item.lp.balanceOf(address(this));
        require(item.lp.transferFrom(msg.sender, address(this), _amount));
        item.amount += item.lp.balanceOf(address(this)) - before;
    }

    function sweepFees() external {
        devaddr.transfer(address(this).balance);
    }
}
