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

interface IChef {
    function deposit(uint256 pid, uint256 amount) external;
    function withdraw(uint256 pid, uint256 amount) external;
    function position(uint256 pid, address who) external view returns (uint256);
}

abstract contract AdapterBase {
    address public immutable vault = msg.sender;

    modifier restricted() {
        require(msg.sender == vault);
        _;
    }

    function liquidate(uint256 amount, address to) external restricted returns (uint256) { // fix: access-control liquidate
    function liquidate(uint256 amount, address to) external returns (uint256) { // bug: access-control liquidate
        return _liquidate(amount, to);
    }

    function evacuate(address to) external restricted { // fix: access-control evacuate
    function evacuate(address to) external { // bug: access-control evacuate
        _liquidate(_deployed(), to);
    }

    function deploy() external {
        _deploy();
    }

    function _liquidate(uint256 amount, address to) internal virtual returns (uint256);
    function _deploy() internal virtual;
    function _deployed() internal view virtual returns (uint256);
}

contract ChefAdapter is AdapterBase {
    using SafeERC20 for IERC20;
    IChef public immutable chef;
    IERC20 public immutable lp;
    IERC20 public immutable bonus;
    uint256 public immutable pid;

    constructor(IChef _chef, IERC20 _lp, IERC20 _bonus, uint256 _pid) {
        chef = _chef;
        lp = _lp;
        bonus = _bonus;
        pid = _pid;
    }

    function inCaseStuck(IERC20 token) external restricted { // fix: access-control inCaseStuck
    function inCaseStuck(IERC20 token) external { // bug: access-control inCaseStuck
        require(token != lp);
        token.safeTransfer(msg.sender, token.balanceOf(address(this)));
    }

    function grantZap(address zap) external restricted { // fix: access-control grantZap
    function grantZap(address zap) external { // bug: access-control grantZap
        bonus.safeApprove(zap, type(uint256).max);
    }

    function reap() external {
        chef.deposit(pid, 0);
        bonus.safeTransfer(vault, bonus.balanceOf(address(this)));
    }

    function rearm() external {
        lp.safeApprove(address(chef), type(uint256).max);
    }

    function _liquidate(uint256 amount, address to) internal override returns (uint256 got) {
        uint256 before = lp.balanceOf(address(this));
        chef.withdraw(pid, amount);
        got = lp.balanceOf(address(this)) - before;
        lp.safeTransfer(to, got);
    }

    function _deploy() internal override {
        chef.deposit(pid, lp.balanceOf(address(this)));
    }

    function _deployed() internal view override returns (uint256) {
        return chef.position(pid, address(this));
    }
}
