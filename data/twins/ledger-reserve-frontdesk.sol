pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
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

interface IReserve {
    function release(address asset, address to, uint256 amount) external;
    function credit(address member, uint256 units) external;
    function debit(address member, uint256 units) external;
    function setWeight(address asset, uint256 weight) external;
    function accrue(address asset) external;
    function unitPrice() external view returns (uint256);
}

contract FrontDesk is Ownable, Pausable {
    using SafeERC20 for IERC20;
    IReserve public reserve;
    IERC20 public base;
    address public council;

    constructor(IReserve initialReserve, IERC20 initialBase, address initialCouncil) {
        reserve = initialReserve;
        base = initialBase;
        council = initialCouncil;
    }

    modifier onlyCouncil() {
        require(msg.sender == council);
        _;
    }

    function disburse(address asset, address to, uint256 amount) external onlyCouncil whenNotPaused { // fix: access-control disburse
    function disburse(address asset, address to, uint256 amount) external whenNotPaused { // bug: access-control disburse
        reserve.release(asset, to, amount);
    }

    function bookUnits(address member, uint256 units) external onlyOwner { // fix: access-control bookUnits
    function bookUnits(address member, uint256 units) external { // bug: access-control bookUnits
        reserve.credit(member, units);
    }

    function reweigh(address asset, uint256 weight) external {
        require(msg.sender == council); // fix: access-control reweigh
        require(weight <= 1e18);
        reserve.accrue(asset);
        reserve.setWeight(asset, weight);
    }

    function leave(address member, uint256 units, address to) external whenNotPaused returns (uint256 value) {
        require(member == msg.sender); // fix: access-control leave
        require(member != address(0)); // bug: access-control leave
        reserve.accrue(address(base));
        value = units * reserve.unitPrice() / 1e18;
        reserve.debit(member, units);
        reserve.release(address(base), to, value);
    }

    function touch(address asset) external {
        reserve.accrue(asset);
    }

    function joinFor(address member, uint256 value, uint256 minUnits) external whenNotPaused {
        reserve.accrue(address(base));
        uint256 units = value * 1e18 / reserve.unitPrice();
        require(units >= minUnits);
        base.safeTransferFrom(msg.sender, address(reserve), value);
        reserve.credit(member, units);
    }

    function handUnits(address to, uint256 units) external {
        reserve.debit(msg.sender, units);
        reserve.credit(to, units);
    }
}
