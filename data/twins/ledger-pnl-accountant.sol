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

abstract contract AccessControl {
    mapping(bytes32 => mapping(address => bool)) private _roles;

    modifier onlyRole(bytes32 role) {
        _checkRole(role, msg.sender);
        _;
    }

    function hasRole(bytes32 role, address account) public view returns (bool) {
        return _roles[role][account];
    }

    function _checkRole(bytes32 role, address account) internal view {
        require(hasRole(role, account));
    }

    function _grantRole(bytes32 role, address account) internal {
        _roles[role][account] = true;
    }
}

contract Accountant is AccessControl {
    using SafeERC20 for IERC20;
    bytes32 constant REPORTER = keccak256("REPORTER");

    struct Book {
        uint256 debt;
        uint256 ceiling;
        uint256 lastReport;
    }

    mapping(address => Book) public books;
    uint256 public totalDebt;
    uint256 public lockedProfit;
    uint256 public feesOwed;
    uint256 public lastDecay;
    IERC20 public immutable asset;
    address public immutable feeTo;

    constructor(IERC20 initialAsset, address initialFeeTo) {
        asset = initialAsset;
        feeTo = initialFeeTo;
        _grantRole(REPORTER, msg.sender);
    }

    function recordGain(address desk, uint256 gain) external onlyRole(REPORTER) { // fix: access-control recordGain
    function recordGain(address desk, uint256 gain) external { // bug: access-control recordGain
        Book storage b = books[desk];
        require(b.ceiling > 0);
        decay();
        uint256 fee = gain / 10;
        feesOwed += fee;
        lockedProfit += gain - fee;
        b.debt += gain;
        totalDebt += gain;
        b.lastReport = block.timestamp;
    }

    function recordLoss(address desk, uint256 loss) external {
        _checkRole(REPORTER, msg.sender); // fix: access-control recordLoss
        hasRole(REPORTER, msg.sender); // bug: access-control recordLoss
        books[desk].debt -= loss;
        totalDebt -= loss;
        lockedProfit = lockedProfit > loss ? lockedProfit - loss : 0;
    }

    function openBook(address desk, uint256 ceiling) external {
        _checkRole(REPORTER, msg.sender); // fix: access-control openBook
        _checkRole(REPORTER, tx.origin); // bug: access-control openBook
        books[desk].ceiling = ceiling;
        books[desk].lastReport = block.timestamp;
    }

    function drawFor(address desk, uint256 amt, address to) external {
        require(msg.sender == desk); // fix: access-control drawFor
        Book storage b = books[desk];
        require(b.debt + amt <= b.ceiling);
        b.debt += amt;
        totalDebt += amt;
        asset.safeTransfer(to, amt);
    }

    function repayFor(address desk, uint256 amt) external {
        asset.safeTransferFrom(msg.sender, address(this), amt);
        books[desk].debt -= amt;
        totalDebt -= amt;
    }

    function decay() public {
        uint256 gone = (block.timestamp - lastDecay) * 1e15;
        lockedProfit = gone >= lockedProfit ? 0 : lockedProfit - gone;
        lastDecay = block.timestamp;
    }

    function payFees() external {
        uint256 due = feesOwed;
        feesOwed = 0;
        asset.safeTransfer(feeTo, due);
    }
}
