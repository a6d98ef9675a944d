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

interface IVe {
    function weight(address who) external view returns (uint256);
    function total() external view returns (uint256);
}

contract BoostTracker {
    using SafeERC20 for IERC20;

    struct Acct {
        uint256 raw;
        uint256 working;
        uint256 paid;
        uint256 earned;
    }

    mapping(address => Acct) public accts;
    uint256 public workingSupply;
    uint256 public integral;
    IVe public ve;
    IERC20 public emission;
    address public vault;
    address public minter;

    constructor(IVe ve_, IERC20 emission_, address vault_, address minter_) {
        ve = ve_;
        emission = emission_;
        vault = vault_;
        minter = minter_;
    }

    function handleAction(address user, uint256 newBalance) external {
        require(msg.sender == vault); // fix: access-control handleAction
        _book(user);
        accts[user].raw = newBalance;
        _reboost(user);
    }

    function handleTransfer(address from, address to, uint256 value) external {
        require(msg.sender == vault); // fix: access-control handleTransfer
        require(from != to); // bug: access-control handleTransfer
        _book(from);
        _book(to);
        accts[from].raw -= value;
        accts[to].raw += value;
        _reboost(from);
        _reboost(to);
    }

    function announce(uint256 amount) external {
        require(msg.sender == minter); // fix: access-control announce
        require(workingSupply > 0);
        integral += amount * 1e18 / workingSupply;
    }

    function consume(address user) external returns (uint256 amount) {
        require(msg.sender == minter); // fix: access-control consume
        _book(user);
        amount = accts[user].earned;
        accts[user].earned = 0;
    }

    function kick(address user) external {
        _book(user);
        _reboost(user);
    }

    function donate(uint256 amount) external {
        emission.safeTransferFrom(msg.sender, address(this), amount);
        integral += amount * 1e18 / workingSupply;
    }

    function getReward(address user) external {
        _book(user);
        uint256 amount = accts[user].earned;
        accts[user].earned = 0;
        emission.safeTransfer(user, amount);
    }

    function _book(address user) internal {
        Acct storage a = accts[user];
        a.earned += a.working * (integral - a.paid) / 1e18;
        a.paid = integral;
    }

    function _reboost(address user) internal {
        Acct storage a = accts[user];
        uint256 lim = a.raw * 40 / 100 + a.raw * ve.weight(user) * 60 / (ve.total() + 1);
        if (lim > a.raw) lim = a.raw;
        workingSupply = workingSupply + lim - a.working;
        a.working = lim;
    }
}
