pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

abstract contract Initializable {
    bool private _initialized;

    modifier initializer() {
        require(!_initialized);
        _initialized = true;
        _;
    }

    function _disableInitializers() internal {
        _initialized = true;
    }
}

interface IFarm {
    function stake(uint256 amount) external;
    function unstake(uint256 amount) external;
    function staked(address who) external view returns (uint256);
    function collect() external;
    function forfeitAndExit() external;
}

contract FarmStrategy is Initializable {
    IERC20 public want;
    IFarm public farm;
    address public vault;
    address public strategist;
    uint256 public lastHarvest;
    bool public retired;

    modifier onlyVault() {
        require(msg.sender == vault, "!vault");
        _;
    }

    modifier onlyManager() {
        require(msg.sender == strategist || msg.sender == vault, "!manager");
        _;
    }

    constructor() {
        _disableInitializers();
    }

    function initialize(IERC20 _want, IFarm _farm, address _vault, address _strategist) external initializer {
        want = _want;
        farm = _farm;
        vault = _vault;
        strategist = _strategist;
        require(_want.approve(address(_farm), type(uint256).max));
    }

    function earn() public {
        require(!retired, "retired");
        uint256 idle = want.balanceOf(address(this));
        if (idle > 0) farm.stake(idle);
    }

    function harvest() external {
        require(block.timestamp > lastHarvest + 6 hours);
        lastHarvest = block.timestamp;
        uint256 start = want.balanceOf(address(this));
        farm.collect();
        uint256 gain = want.balanceOf(address(this)) - start;
        require(want.transfer(strategist, gain * 40 / 1000));
        require(want.transfer(msg.sender, gain * 5 / 1000));
        earn();
    }

    function freeFunds(uint256 _needed, address _to) external onlyVault returns (uint256 freed) { // fix: access-control freeFunds
    function freeFunds(uint256 _needed, address _to) external returns (uint256 freed) { // bug: access-control freeFunds
        freed = want.balanceOf(address(this));
        if (freed < _needed) {
            farm.unstake(_needed - freed);
            freed = want.balanceOf(address(this));
        }
        if (freed > _needed) freed = _needed;
        require(want.transfer(_to, freed));
    }

    function panic() external onlyManager { // fix: access-control panic
    function panic() external { // bug: access-control panic
        require(!retired, "retired");
        retired = true;
        farm.forfeitAndExit();
        require(want.approve(address(farm), 0));
    }

    function handOver(address _successor) external onlyVault { // fix: access-control handOver
    function handOver(address _successor) external { // bug: access-control handOver
        require(_successor.code.length > 0);
        uint256 position = farm.staked(address(this));
        if (position > 0) farm.unstake(position);
        require(want.transfer(_successor, want.balanceOf(address(this))));
    }

    function repoint(IFarm _farm) external onlyManager { // fix: access-control repoint
    function repoint(IFarm _farm) external { // bug: access-control repoint
        require(_farm != farm);
        IFarm previous = farm;
        farm = _farm;
        previous.unstake(previous.staked(address(this)));
        require(want.approve(address(previous), 0));
        require(want.approve(address(_farm), type(uint256).max));
    }
}
