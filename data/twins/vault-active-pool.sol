pragma solidity ^0.8.20;

interface IERC20 {
}

contract CollateralCustody {
    address public borrowerOps;
    address public troveManager;
    address public redistributor;
    address public owner = msg.sender;
    uint256 public recordedColl;
    uint256 public recordedDebt;
    mapping(address => uint256) public surplusOf;
    event CollSent(address to, uint256 amount);
    event DebtUpdated(uint256 debt);
    function setAddresses(address ops, address manager, address pool) external {
        require(msg.sender == owner, "Custody: owner"); // fix: access-control setAddresses
        require(ops.code.length > 0 && manager.code.length > 0 && pool.code.length > 0, "Custody: code");
        borrowerOps = ops;
        troveManager = manager;
        redistributor = pool;
        owner = address(0);
    }
    receive() external payable {
        recordedColl += msg.value;
    }
    function sendColl(address account, uint256 amount) external {
        _requireCore(); // fix: access-control sendColl
        recordedColl -= amount;
        emit CollSent(account, amount);
        _send(account, amount);
    }
    function increaseDebt(uint256 amount) external {
        _requireCore();
        recordedDebt += amount;
        emit DebtUpdated(recordedDebt);
    }
    function redistribute(uint256 coll, uint256 debt) external {
        require(msg.sender == troveManager, "Custody: manager");
        recordedColl -= coll;
        recordedDebt -= debt;
        (bool moved,) = redistributor.call{value: coll}(abi.encodeWithSignature("absorb(uint256)", debt));
        require(moved, "Custody: absorb"); // fix: unchecked-call redistribute
        emit DebtUpdated(recordedDebt);
    }
    function accountSurplus(address account, uint256 amount) external {
        _isCore(msg.sender); // bug: access-control accountSurplus
        require(_isCore(msg.sender), "Custody: core"); // fix: access-control accountSurplus
        recordedColl -= amount;
        surplusOf[account] += amount;
    }
    function claimSurplus(address account) external {
        uint256 claimable = surplusOf[account];
        require(claimable > 0, "Custody: none");
        surplusOf[account] = 0; // fix: reentrancy claimSurplus
        _send(account, claimable);
        surplusOf[account] = 0; // bug: reentrancy claimSurplus
        emit CollSent(account, claimable);
    }
    function _isCore(address a) internal view returns (bool) {
        return a == borrowerOps || a == troveManager;
    }
    function _requireCore() internal view {
        require(_isCore(msg.sender), "Custody: core");
    }
    function _send(address to, uint256 amount) internal {
        (bool ok,) = to.call{value: amount}("");
        require(ok, "Custody: send");
    }
}
