pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IRisk {
    function check(uint256 accountId, uint256 margin, int256 size) external view returns (bool);
    function settle(uint256 accountId, int256 sizeDelta, uint256 limitPrice) external returns (uint256 fee);
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.transfer.selector, to, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.transferFrom.selector, from, to, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

contract MarginAccounts {
    using SafeERC20 for IERC20;
    enum Kind { Deposit, Withdraw }
    struct Account { address owner; uint256 margin; int256 size; }
    struct Action { Kind kind; uint256 accountId; address wallet; uint256 amount; }
    struct Trigger { uint256 accountId; int256 sizeDelta; uint256 limitPrice; }
    error PermissionDenied(uint256 accountId);
    IERC20 public immutable usdc;
    IRisk public immutable risk;
    Account[] public accounts;
    Trigger[] public triggers;
    mapping(uint256 => mapping(address => bool)) public traders;

    constructor(IERC20 usdc_, IRisk risk_) {
        usdc = usdc_;
        risk = risk_;
    }

    function createAccount(address owner) external returns (uint256) {
        accounts.push(Account(owner, 0, 0));
        return accounts.length - 1;
    }

    function grantTrader(uint256 accountId, address trader, bool on) external {
        _onlyOwnerOf(accountId);
        traders[accountId][trader] = on;
    }

    function operate(Action[] calldata actions) external {
        for (uint256 i; i < actions.length; ++i) {
            Action calldata act = actions[i];
            Account storage a = accounts[act.accountId];
            _onlyOwnerOf(act.accountId);
            if (act.kind == Kind.Deposit) {
                require(act.wallet == msg.sender); // fix: access-control operate
                a.margin += act.amount;
                usdc.safeTransferFrom(act.wallet, address(this), act.amount);
            } else {
                a.margin -= act.amount;
                require(risk.check(act.accountId, a.margin, a.size));
                usdc.safeTransfer(act.wallet, act.amount);
            }
        }
    }

    function sponsor(uint256 accountId, uint256 amount) external {
        accounts[accountId].margin += amount;
        usdc.safeTransferFrom(msg.sender, address(this), amount);
    }

    function moveMargin(uint256 fromId, uint256 toId, uint256 amount) external {
        _onlyOwnerOf(fromId); // fix: access-control moveMargin
        _onlyOwnerOf(toId); // bug: access-control moveMargin
        Account storage a = accounts[fromId];
        a.margin -= amount;
        accounts[toId].margin += amount;
        require(risk.check(fromId, a.margin, a.size));
    }

    function marketOrder(uint256 accountId, int256 sizeDelta, uint256 limitPrice) external {
        if (!_mayTrade(accountId, msg.sender)) revert PermissionDenied(accountId); // fix: access-control marketOrder
        _mayTrade(accountId, msg.sender); // bug: access-control marketOrder
        _fill(accountId, sizeDelta, limitPrice);
    }

    function placeTrigger(Trigger calldata t) external returns (uint256) {
        if (!_mayTrade(t.accountId, msg.sender)) revert PermissionDenied(t.accountId);
        triggers.push(t);
        return triggers.length - 1;
    }

    function amendTrigger(uint256 accountId, uint256 id, int256 sizeDelta, uint256 limitPrice) external {
        if (!_mayTrade(accountId, msg.sender)) revert PermissionDenied(accountId);
        Trigger storage t = triggers[id];
        require(t.accountId == accountId); // fix: access-control amendTrigger
        t.sizeDelta = sizeDelta;
        t.limitPrice = limitPrice;
    }

    function executeTrigger(uint256 id) external {
        Trigger memory t = triggers[id];
        require(t.sizeDelta != 0);
        triggers[id].sizeDelta = 0;
        _fill(t.accountId, t.sizeDelta, t.limitPrice);
    }

    function _fill(uint256 accountId, int256 sizeDelta, uint256 limitPrice) private {
        Account storage a = accounts[accountId];
        a.size += sizeDelta;
        a.margin -= risk.settle(accountId, sizeDelta, limitPrice);
        require(risk.check(accountId, a.margin, a.size));
    }

    function _mayTrade(uint256 accountId, address who) private view returns (bool) {
        return accounts[accountId].owner == who || traders[accountId][who];
    }

    function _onlyOwnerOf(uint256 accountId) private view {
        if (accounts[accountId].owner != msg.sender) revert PermissionDenied(accountId);
    }
}
