pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address account) external view returns (uint256);
}

library SafeToken {
    function push(IERC20 t, address to, uint256 n) internal { _run(t, abi.encodeWithSignature("transfer(address,uint256)", to, n)); }
    function pull(IERC20 t, address from, uint256 n) internal { _run(t, abi.encodeWithSignature("transferFrom(address,address,uint256)", from, address(this), n)); }
    function _run(IERC20 t, bytes memory d) private {
        (bool ok, bytes memory r) = address(t).call(d);
        require(ok && (r.length == 0 || abi.decode(r, (bool))), "token");
    }
}
contract BackstopPool {
    using SafeToken for IERC20;
    IERC20 public stable;
    address public loanManager;
    address public frontDesk;
    address private immutable deployer = msg.sender;
    uint256 public totalUnits;
    uint256 public gainPerUnit;
    mapping(address => uint256) public units;
    mapping(address => uint256) public snapshot;
    mapping(address => uint256) public gains;
    function wire(IERC20 s, address m, address d) external {
        require(msg.sender == deployer, "deployer"); // fix: access-control wire
        require(loanManager == address(0), "wired");
        stable = s;
        loanManager = m;
        frontDesk = d;
    }
    function provide(uint256 n) external { _provide(msg.sender, msg.sender, n); }
    function provideFrom(address payer, address account, uint256 n) external {
        _requireDesk(); // fix: access-control provideFrom
        _provide(payer, account, n);
    }
    function checkpoint(address who) public {
        gains[who] += units[who] * (gainPerUnit - snapshot[who]) / 1e27;
        snapshot[who] = gainPerUnit;
    }
    function withdrawFor(address who, uint256 u, address to) external {
        if (who != msg.sender) _requireDesk();
        checkpoint(who);
        uint256 n = u * (stable.balanceOf(address(this)) + 1) / (totalUnits + 1e6);
        units[who] -= u;
        totalUnits -= u;
        stable.push(to, n);
    }
    function offset(uint256 debt) external payable {
        _requireManager(); // fix: access-control offset
        if (totalUnits == 0 || debt == 0) revert("empty");
        gainPerUnit += msg.value * 1e27 / totalUnits;
        stable.push(msg.sender, debt);
    }
    function claimGain() external {
        checkpoint(msg.sender);
        uint256 g = gains[msg.sender];
        delete gains[msg.sender]; // fix: reentrancy claimGain
        (bool ok,) = msg.sender.call{value: g}("");
        require(ok, "ether");
        delete gains[msg.sender]; // bug: reentrancy claimGain
    }
    function _provide(address payer, address account, uint256 n) internal {
        checkpoint(account);
        uint256 u = n * (totalUnits + 1e6) / (stable.balanceOf(address(this)) + 1);
        units[account] += u;
        totalUnits += u;
        stable.pull(payer, n);
    }
    function _requireDesk() internal view { require(msg.sender == frontDesk, "desk"); }
    function _requireManager() internal view { require(msg.sender == loanManager, "manager"); }
}
