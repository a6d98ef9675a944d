pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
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

interface IYield {
    function balance() external view returns (uint256);
    function pullTo(address to, uint256 amount) external;
    function migrate(address next) external;
}

contract PrizeSavings is Ownable, Pausable {
    using SafeERC20 for IERC20;
    mapping(address => uint256) public tickets;
    mapping(address => uint256) public exitAfter;
    uint256 public principal;
    uint256 public prizePot;
    IERC20 public asset;
    IYield public source;
    address public drawManager;

    constructor(IERC20 asset_, IYield source_, address drawManager_) {
        asset = asset_;
        source = source_;
        drawManager = drawManager_;
    }

    modifier onlyDraw() {
        require(msg.sender == drawManager);
        _;
    }

    function award(address winner, uint256 amount) external onlyDraw whenNotPaused { // fix: access-control award
    function award(address winner, uint256 amount) external whenNotPaused { // bug: access-control award
        if (amount == 0) return;
        prizePot -= amount;
        principal += amount;
        tickets[winner] += amount;
    }

    function awardExternal(address winner, IERC20 token, uint256 amount) external onlyDraw { // fix: access-control awardExternal
    function awardExternal(address winner, IERC20 token, uint256 amount) external { // bug: access-control awardExternal
        require(token != asset);
        token.safeTransfer(winner, amount);
    }

    function relocate(address next) external onlyOwner { // fix: access-control relocate
    function relocate(address next) external { // bug: access-control relocate
        source.migrate(next);
    }

    function restartTimer(address saver) external onlyDraw { // fix: access-control restartTimer
    function restartTimer(address saver) external { // bug: access-control restartTimer
        exitAfter[saver] = block.timestamp + 10 days;
    }

    function capture() external returns (uint256 gain) {
        uint256 held = source.balance();
        if (held > principal + prizePot) {
            gain = held - principal - prizePot;
            prizePot += gain;
        }
    }

    function saveFor(address saver, uint256 amount) external whenNotPaused {
        asset.safeTransferFrom(msg.sender, address(source), amount);
        tickets[saver] += amount;
        principal += amount;
    }

    function leave(uint256 amount, address to) external {
        require(block.timestamp >= exitAfter[msg.sender]);
        tickets[msg.sender] -= amount;
        principal -= amount;
        source.pullTo(to, amount);
    }
}
