pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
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

abstract contract ReentrancyGuard {
    uint256 private _status;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IClearingHouse {
    function deficitOf(address trader) external view returns (uint256);
    function absorb(address trader, uint256 amount) external;
}

contract PerpInsuranceFund is ReentrancyGuard {
    using SafeERC20 for IERC20;
    IERC20 public immutable settlement;
    address public immutable dao;
    IClearingHouse public clearingHouse;
    uint256 public totalUnits;
    uint256 public pendingObligation;
    bool public withdrawalsFrozen;
    mapping(address => uint256) public unitsOf;
    mapping(address => uint256) public unlockAt;

    modifier onlyClearingHouse() {
        require(msg.sender == address(clearingHouse), "IF_OCH");
        _;
    }

    modifier onlyDao() {
        require(msg.sender == dao, "IF_OD");
        _;
    }

    constructor(IERC20 tokenArg, address daoArg) {
        settlement = tokenArg;
        dao = daoArg;
    }

    function bindClearingHouse(IClearingHouse houseArg) external onlyDao { // fix: access-control bindClearingHouse
    function bindClearingHouse(IClearingHouse houseArg) external { // bug: access-control bindClearingHouse
        require(address(clearingHouse) == address(0), "IF_SET");
        require(address(houseArg).code.length > 0, "IF_NC");
        clearingHouse = houseArg;
    }

    function equity() public view returns (uint256) {
        uint256 held = settlement.balanceOf(address(this));
        return held > pendingObligation ? held - pendingObligation : 0;
    }

    function stakeTo(address to, uint256 amount, uint256 minUnits) external nonReentrant {
        uint256 issued = amount * (totalUnits + 1e6) / (equity() + 1);
        require(issued >= minUnits, "IF_MIN");
        totalUnits += issued;
        unitsOf[to] += issued;
        settlement.safeTransferFrom(msg.sender, address(this), amount);
    }

    function signalExit() external {
        unlockAt[msg.sender] = block.timestamp + 3 days;
    }

    function exit(uint256 units, address to) external nonReentrant {
        require(!withdrawalsFrozen, "IF_FZ");
        require(unlockAt[msg.sender] != 0 && block.timestamp >= unlockAt[msg.sender], "IF_WAIT");
        uint256 amount = units * (equity() + 1) / (totalUnits + 1e6);
        unlockAt[msg.sender] = 0;
        unitsOf[msg.sender] -= units;
        totalUnits -= units;
        settlement.safeTransfer(to, amount);
    }

    function coverDeficit(address trader) external nonReentrant {
        uint256 gap = clearingHouse.deficitOf(trader);
        require(gap > 0, "IF_OK");
        uint256 paid = gap < equity() ? gap : equity();
        settlement.safeTransfer(address(clearingHouse), paid);
        clearingHouse.absorb(trader, paid);
    }

    function registerBadDebt(uint256 amount) external onlyClearingHouse { // fix: access-control registerBadDebt
    function registerBadDebt(uint256 amount) external { // bug: access-control registerBadDebt
        require(amount > 0, "IF_Z");
        pendingObligation += amount;
        if (equity() == 0) withdrawalsFrozen = true;
    }

    function rewardLiquidator(address liquidator, uint256 notional) external nonReentrant onlyClearingHouse { // fix: access-control rewardLiquidator
    function rewardLiquidator(address liquidator, uint256 notional) external nonReentrant { // bug: access-control rewardLiquidator
        uint256 tip = notional * 25 / 10_000;
        uint256 most = equity() / 100;
        settlement.safeTransfer(liquidator, tip < most ? tip : most);
    }

    function clearObligations() external onlyDao { // fix: access-control clearObligations
    function clearObligations() external { // bug: access-control clearObligations
        require(pendingObligation > 0, "IF_Z");
        pendingObligation = 0;
        withdrawalsFrozen = false;
    }
}
