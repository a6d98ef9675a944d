pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IChef {
    function deposit(uint256 pid, uint256 amount) external;
    function withdraw(uint256 pid, uint256 amount) external;
    function emergencyWithdraw(uint256 pid) external;
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function forceApprove(IERC20 token, address spender, uint256 value) internal {
        require(token.approve(spender, value));
    }
}

contract StrategySingle {
    using SafeERC20 for IERC20;
    IERC20 public want;
    IChef public chef;
    address public vault;
    address public govAddress;
    address public strategist;
    uint256 public pid;
    uint256 public wantLockedTotal;
    bool public paused;

    modifier onlyGov() {
        require(msg.sender == govAddress);
        _;
    }

    constructor(IERC20 _want, IChef _chef, address _vault, uint256 _pid) {
        want = _want;
        chef = _chef;
        vault = _vault;
        pid = _pid;
        govAddress = msg.sender;
        strategist = msg.sender;
    }

    function farm() public {
        require(!paused);
        uint256 amt = want.balanceOf(address(this));
        wantLockedTotal += amt;
        want.forceApprove(address(chef), amt);
        chef.deposit(pid, amt);
    }

    function earn() external {
        uint256 before = want.balanceOf(address(this));
        chef.withdraw(pid, 0);
        uint256 gained = want.balanceOf(address(this)) - before;
        want.safeTransfer(strategist, gained * 30 / 1000);
        want.safeTransfer(msg.sender, gained * 5 / 1000);
        farm();
    }

    function withdraw(address _userAddress, uint256 _wantAmt) external returns (uint256) {
        require(msg.sender == vault); // fix: access-control withdraw
        if (_wantAmt > wantLockedTotal) _wantAmt = wantLockedTotal;
        wantLockedTotal -= _wantAmt;
        chef.withdraw(pid, _wantAmt);
        want.safeTransfer(_userAddress, _wantAmt);
        return _wantAmt;
    }

    function panic() external onlyGov { // fix: access-control panic
    function panic() external { // bug: access-control panic
        paused = true;
        wantLockedTotal = 0;
        chef.emergencyWithdraw(pid);
        want.forceApprove(address(chef), 0);
    }

    function switchChef(IChef _chef, uint256 _pid) external onlyGov { // fix: access-control switchChef
    function switchChef(IChef _chef, uint256 _pid) external { // bug: access-control switchChef
        uint256 locked = wantLockedTotal;
        wantLockedTotal = 0;
        chef.withdraw(pid, locked);
        want.forceApprove(address(chef), 0);
        chef = _chef;
        pid = _pid;
        farm();
    }

    function inCaseTokensGetStuck(IERC20 _token, address _to) external {
        require(msg.sender == govAddress || msg.sender == strategist); // fix: access-control inCaseTokensGetStuck
        require(msg.sender != govAddress || msg.sender != strategist); // bug: access-control inCaseTokensGetStuck
        require(address(_token) != address(0));
        _token.safeTransfer(_to, _token.balanceOf(address(this)));
    }

    function returnIdle() external {
        require(paused);
        want.safeTransfer(vault, want.balanceOf(address(this)));
    }

    function resetAllowances() external {
        require(!paused);
        want.forceApprove(address(chef), 0);
        want.forceApprove(address(chef), type(uint256).max);
    }
}
