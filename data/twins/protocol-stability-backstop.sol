pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
    function burn(address from, uint256 value) external;
}

interface IActivePool {
    function sendCollateral(address to, uint256 amount) external;
}

contract Backstop {
    IERC20 public stablecoin;
    IERC20 public collateral;
    IActivePool public activePool;
    address public troveManager;
    address public immutable deployer = msg.sender;
    uint256 public deposits;
    uint256 public units;
    uint256 public gainPerUnit;
    mapping(address => uint256) public unitsOf;
    mapping(address => uint256) public gainSnapshot;
    mapping(address => uint256) public surplus;

    function setAddresses(IERC20 _stable, IERC20 _coll, IActivePool _active, address _manager) external {
        require(msg.sender == deployer); // fix: access-control setAddresses
        require(troveManager == address(0));
        require(_manager.code.length > 0);
        stablecoin = _stable;
        collateral = _coll;
        activePool = _active;
        troveManager = _manager;
    }

    function _requireCallerIsTroveManager() internal view {
        require(msg.sender == troveManager);
    }

    function _book(address _user) internal {
        surplus[_user] += unitsOf[_user] * (gainPerUnit - gainSnapshot[_user]) / 1e27;
        gainSnapshot[_user] = gainPerUnit;
    }

    function provideFor(address _user, uint256 _amount) external {
        _book(_user);
        uint256 minted = _amount * (units + 1e3) / (deposits + 1);
        unitsOf[_user] += minted;
        units += minted;
        deposits += _amount;
        require(stablecoin.transferFrom(msg.sender, address(this), _amount));
    }

    function leave(uint256 _units) external {
        _book(msg.sender);
        uint256 amount = _units * (deposits + 1) / (units + 1e3);
        unitsOf[msg.sender] -= _units;
        units -= _units;
        deposits -= amount;
        require(stablecoin.transfer(msg.sender, amount));
    }

    function offset(uint256 _debt, uint256 _coll) external {
        _requireCallerIsTroveManager(); // fix: access-control offset
        if (deposits == 0 || _debt == 0) return;
        gainPerUnit += _coll * 1e27 / units;
        deposits -= _debt;
        stablecoin.burn(address(this), _debt);
        activePool.sendCollateral(address(this), _coll);
    }

    function accountSurplus(address _borrower, uint256 _amount) external {
        _requireCallerIsTroveManager(); // fix: access-control accountSurplus
        require(_borrower != address(0));
        surplus[_borrower] += _amount;
    }

    function payGasCompensation(address _liquidator, uint256 _troves) external {
        _requireCallerIsTroveManager(); // fix: access-control payGasCompensation
        require(_troves > 0 && _troves <= 50);
        uint256 amount = _troves * 200e18;
        require(stablecoin.balanceOf(address(this)) >= deposits + amount);
        require(stablecoin.transfer(_liquidator, amount));
    }

    function claimCollateral(address _user) external {
        _book(_user);
        uint256 gain = surplus[_user];
        require(gain > 0);
        surplus[_user] = 0;
        require(collateral.transfer(_user, gain));
    }

    function distributeFee(uint256 _amount) external {
        require(units > 0);
        require(collateral.transferFrom(msg.sender, address(this), _amount));
        gainPerUnit += _amount * 1e27 / units;
    }
}
