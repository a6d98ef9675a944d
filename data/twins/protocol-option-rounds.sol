pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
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

interface IOptionsHouse {
    function openShort(address option, uint256 collateral) external;
    function settleShort(address option) external returns (uint256);
    function expiryOf(address option) external view returns (uint256);
}

contract CoveredCallRounds is Initializable {
    error OnlyKeeper();
    struct RoundState {
        address current;
        address next;
        uint256 nextReadyAt;
        uint256 locked;
        uint256 number;
    }
    IERC20 public asset;
    IOptionsHouse public house;
    address public keeper;
    address public feeRecipient;
    uint256 public feesOwed;
    RoundState public state;
    mapping(uint256 => uint256) public roundResult;
    mapping(address => bool) public marketMakers;

    modifier keeperOnly() {
        if (msg.sender != keeper) revert OnlyKeeper();
        _;
    }

    constructor() {
        _disableInitializers();
    }

    function initialize(IERC20 _asset, IOptionsHouse _house, address _keeper, address _fees) external initializer {
        require(_keeper != address(0) && _fees != address(0));
        asset = _asset;
        house = _house;
        keeper = _keeper;
        feeRecipient = _fees;
    }

    function commitNext(address _option) external keeperOnly { // fix: access-control commitNext
    function commitNext(address _option) external { // bug: access-control commitNext
        require(state.current == address(0));
        require(house.expiryOf(_option) > block.timestamp + 1 days);
        state.next = _option;
        state.nextReadyAt = block.timestamp + 1 hours;
    }

    function roll() external {
        address option = state.next;
        require(option != address(0) && block.timestamp >= state.nextReadyAt);
        uint256 usable = asset.balanceOf(address(this)) - feesOwed;
        state.current = option;
        state.next = address(0);
        state.locked = usable;
        require(asset.approve(address(house), usable));
        house.openShort(option, usable);
    }

    function sellToMaker(address _maker, uint256 _contracts, uint256 _premium) external {
        if (msg.sender != keeper) revert OnlyKeeper(); // fix: access-control sellToMaker
        require(marketMakers[_maker] && state.current != address(0));
        feesOwed += _premium / 10;
        require(asset.transferFrom(_maker, address(this), _premium));
        require(IERC20(state.current).transfer(_maker, _contracts));
    }

    function closeRound() external {
        address option = state.current;
        require(option != address(0) && block.timestamp >= house.expiryOf(option));
        state.current = address(0);
        state.locked = 0;
        uint256 number = state.number++;
        roundResult[number] = house.settleShort(option);
    }

    function admitMaker(address _maker) external keeperOnly {
        marketMakers[_maker] = true;
    }

    function chargeManagementFee() external keeperOnly { // fix: access-control chargeManagementFee
    function chargeManagementFee() external { // bug: access-control chargeManagementFee
        require(state.locked > 0);
        uint256 weekly = state.locked * 2 / 5200;
        feesOwed += weekly;
    }

    function remitFees() external {
        uint256 due = feesOwed;
        feesOwed = 0;
        require(asset.transfer(feeRecipient, due));
    }

    function migrateHouse(IOptionsHouse _house) external keeperOnly { // fix: access-control migrateHouse
    function migrateHouse(IOptionsHouse _house) external { // bug: access-control migrateHouse
        require(state.current == address(0) && address(_house) != address(0));
        require(asset.approve(address(house), 0));
        house = _house;
    }
}
