pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

abstract contract Initializable {
    bool private _initialized;

    modifier initializer() {
        require(!_initialized);
        _initialized = true;
        _;
    }

    function _disableInitializers() internal {
        _initialized = true;
    }
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }

    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

interface IStrategy {
    function giveBack(uint256 amount) external returns (uint256);
}

contract AllocatorVault is Initializable {
    using SafeERC20 for IERC20;
    struct Params {
        uint256 activation;
        uint256 ceiling;
        uint256 debt;
    }
    IERC20 public token;
    address public management;
    uint256 public totalDebt;
    uint256 public totalIdle;
    uint256 public shareSupply;
    bool public shutdown;
    mapping(address => Params) public strategies;
    mapping(address => uint256) public shares;

    modifier managed() {
        require(msg.sender == management);
        _;
    }

    constructor() {
        _disableInitializers();
    }

    function initialize(IERC20 token_, address management_) external initializer {
        token = token_;
        management = management_;
    }

    function deposit(uint256 assets_, address receiver_) external returns (uint256 out) {
        require(!shutdown);
        out = assets_ * (shareSupply + 1e6) / (totalIdle + totalDebt + 1);
        token.safeTransferFrom(msg.sender, address(this), assets_);
        totalIdle += assets_;
        shareSupply += out;
        shares[receiver_] += out;
    }

    function redeem(uint256 shares_, address receiver_, address owner_) external returns (uint256 out) {
        require(owner_ == msg.sender); // fix: access-control redeem
        out = shares_ * (totalIdle + totalDebt + 1) / (shareSupply + 1e6);
        require(out != 0);
        shares[owner_] -= shares_;
        shareSupply -= shares_;
        totalIdle -= out;
        token.safeTransfer(receiver_, out);
    }

    function addStrategy(address strategy_, uint256 ceiling_) external managed { // fix: access-control addStrategy
    function addStrategy(address strategy_, uint256 ceiling_) external { // bug: access-control addStrategy
        require(!shutdown && strategy_ != address(0));
        require(strategies[strategy_].activation == 0);
        strategies[strategy_] = Params(block.timestamp, ceiling_, 0);
    }

    function takeCredit() external returns (uint256 credit) {
        Params storage p = strategies[msg.sender];
        require(!shutdown && p.activation != 0);
        credit = p.ceiling - p.debt;
        if (credit > totalIdle) credit = totalIdle;
        p.debt += credit;
        totalDebt += credit;
        totalIdle -= credit;
        token.safeTransfer(msg.sender, credit);
    }

    function reportLoss(address strategy_, uint256 loss_) external {
        Params storage p = strategies[strategy_];
        require(p.activation != 0);
        require(msg.sender == strategy_); // fix: access-control reportLoss
        require(loss_ <= p.debt);
        p.debt -= loss_;
        p.ceiling -= loss_;
        totalDebt -= loss_;
    }

    function migrateStrategy(address old_, address new_) external managed { // fix: access-control migrateStrategy
    function migrateStrategy(address old_, address new_) external { // bug: access-control migrateStrategy
        Params memory p = strategies[old_];
        require(p.activation != 0 && strategies[new_].activation == 0);
        delete strategies[old_];
        strategies[new_] = Params(block.timestamp, p.ceiling, 0);
        totalDebt -= p.debt;
        totalIdle += IStrategy(old_).giveBack(p.debt);
    }

    function windDown() external managed { // fix: access-control windDown
    function windDown() external { // bug: access-control windDown
        require(!shutdown);
        shutdown = true;
    }

    function returnCapital(uint256 amount_) external {
        strategies[msg.sender].debt -= amount_;
        totalDebt -= amount_;
        totalIdle += amount_;
        token.safeTransferFrom(msg.sender, address(this), amount_);
    }
}
