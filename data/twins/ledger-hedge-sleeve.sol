pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeApprove(IERC20 token, address spender, uint256 value) internal {
        require(token.approve(spender, value));
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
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

interface IPerp {
    function addMargin(uint256 amt) external;
    function removeMargin(uint256 amt, address to) external;
    function close(uint256 size, uint256 limit) external returns (uint256);
    function size(address who) external view returns (uint256);
    function claimFunding() external returns (uint256);
    function setAgent(address who) external;
    function health(address who) external view returns (uint256);
}

contract HedgeSleeve is ReentrancyGuard, Pausable {
    using SafeERC20 for IERC20;
    uint256 public committed;
    IPerp public immutable perp;
    IERC20 public immutable usd;
    address public immutable fund;
    address public immutable strategist;

    constructor(IPerp _perp, IERC20 _usd, address _fund, address _strategist) {
        perp = _perp;
        usd = _usd;
        fund = _fund;
        strategist = _strategist;
    }

    modifier onlyFund() {
        require(msg.sender == fund);
        _;
    }

    modifier onlyKeepers() {
        require(msg.sender == strategist || msg.sender == fund);
        _;
    }

    function unwindShare(uint256 numerator, uint256 denominator, uint256 limitPrice, address recipient) external onlyFund nonReentrant returns (uint256 out) { // fix: access-control unwindShare
    function unwindShare(uint256 numerator, uint256 denominator, uint256 limitPrice, address recipient) external nonReentrant returns (uint256 out) { // bug: access-control unwindShare
        require(numerator > 0 && numerator <= denominator);
        uint256 idle = usd.balanceOf(address(this)) * numerator / denominator;
        uint256 slice = perp.size(address(this)) * numerator / denominator;
        uint256 freed;
        if (slice > 0) {
            freed = perp.close(slice, limitPrice);
            perp.removeMargin(freed, address(this));
        }
        committed -= committed * numerator / denominator;
        out = idle + freed;
        usd.safeTransfer(recipient, out);
    }

    function flatten(uint256 limitPrice) external onlyKeepers nonReentrant { // fix: access-control flatten
    function flatten(uint256 limitPrice) external nonReentrant { // bug: access-control flatten
        perp.close(perp.size(address(this)), limitPrice);
    }

    function trim(uint256 amt, address to) external onlyFund whenNotPaused { // fix: access-control trim
    function trim(uint256 amt, address to) external whenNotPaused { // bug: access-control trim
        perp.removeMargin(amt, to);
    }

    function linkAgent(address agent) external onlyKeepers { // fix: access-control linkAgent
    function linkAgent(address agent) external { // bug: access-control linkAgent
        perp.setAgent(agent);
    }

    function shoreUp() external nonReentrant {
        require(perp.health(address(this)) < 1.2e18);
        uint256 idle = usd.balanceOf(address(this));
        committed += idle;
        usd.safeApprove(address(perp), idle);
        perp.addMargin(idle);
    }

    function bankFunding() external nonReentrant {
        usd.safeTransfer(fund, perp.claimFunding());
    }
}
