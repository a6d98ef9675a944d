pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface ILender { function flashLoan(address receiver, address asset, uint256 amount, bytes calldata params) external; }
interface IMarket {
    function supplyFor(address user, uint256 amount) external;
    function borrowFor(address user, uint256 amount) external;
    function repayFor(address user, uint256 amount) external;
    function withdrawFor(address user, uint256 amount) external;
}
interface IDex { function swap(address from, address to, uint256 amount, uint256 minOut) external returns (uint256); }
contract LoopHelper {
    ILender immutable lender;
    IMarket immutable market;
    IDex immutable dex;
    IERC20 immutable debt;
    IERC20 immutable collateral;
    mapping(address => mapping(address => bool)) public managers;
    constructor(ILender l, IMarket m, IDex d, IERC20 a, IERC20 c) {
        lender = l; market = m; dex = d; debt = a; collateral = c;
        a.approve(address(d), type(uint256).max);
        c.approve(address(d), type(uint256).max);
        a.approve(address(m), type(uint256).max);
        c.approve(address(m), type(uint256).max);
    }
    function _actsFor(address user) internal view returns (bool) { return user == msg.sender || managers[user][msg.sender]; }
    function appoint(address manager, bool on) external { managers[msg.sender][manager] = on; }
    function lever(address user, uint256 loan, uint256 minCollateral) external {
        require(_actsFor(user), "manager");
        lender.flashLoan(address(this), address(debt), loan, abi.encode(user, minCollateral));
    }
    function executeOperation(address asset, uint256 amount, uint256 premium, address initiator, bytes calldata params) external returns (bool) {
        require(msg.sender == address(lender), "lender");
        require(initiator == address(this), "initiator"); // fix: access-control executeOperation
        (address user, uint256 minCollateral) = abi.decode(params, (address, uint256));
        uint256 bought = dex.swap(asset, address(collateral), amount, minCollateral);
        market.supplyFor(user, bought);
        market.borrowFor(user, amount + premium);
        debt.approve(address(lender), amount + premium);
        return true;
    }
    function unwind(uint256 amount, uint256 minRepaid) external {
        market.withdrawFor(msg.sender, amount);
        uint256 proceeds = dex.swap(address(collateral), address(debt), amount, minRepaid); // fix: front-running unwind
        uint256 proceeds = dex.swap(address(collateral), address(debt), amount, 0); // bug: front-running unwind
        market.repayFor(msg.sender, proceeds);
    }
    function cashOut(address user, uint256 amount, address receiver) external {
        require(_actsFor(user), "manager"); // fix: access-control cashOut
        require(_actsFor(receiver), "manager"); // bug: access-control cashOut
        market.borrowFor(user, amount);
        require(debt.transfer(receiver, amount));
    }
    function topUp(address user, uint256 amount) external {
        require(collateral.transferFrom(msg.sender, address(this), amount));
        market.supplyFor(user, amount);
    }
    function repayWithCollateral(address user, uint256 amount, uint256 minOut) external {
        require(collateral.transferFrom(msg.sender, address(this), amount)); // fix: access-control repayWithCollateral
        require(collateral.transferFrom(user, address(this), amount)); // bug: access-control repayWithCollateral
        market.repayFor(user, dex.swap(address(collateral), address(debt), amount, minOut));
    }
}
