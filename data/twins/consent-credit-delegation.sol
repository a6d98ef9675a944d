pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IOracle {
    function price() external view returns (uint256);
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

contract IsolatedMarket {
    using SafeERC20 for IERC20;
    struct Account { uint256 collateral; uint256 debt; }
    error NotAllowed();
    IERC20 public immutable LOAN;
    IERC20 public immutable COLLATERAL;
    IOracle public immutable ORACLE;
    mapping(address => Account) public accounts;
    mapping(address => mapping(address => bool)) public isAuthorized;
    mapping(address => mapping(address => uint256)) public borrowAllowance;

    constructor(IERC20 loan, IERC20 collateral, IOracle oracle) {
        LOAN = loan;
        COLLATERAL = collateral;
        ORACLE = oracle;
    }

    function setAuthorization(address authorizer, address manager, bool ok) external {
        if (authorizer != msg.sender) revert NotAllowed(); // fix: access-control setAuthorization
        if (authorizer != msg.sender && manager != msg.sender) revert NotAllowed(); // bug: access-control setAuthorization
        isAuthorized[authorizer][manager] = ok;
    }

    function approveDelegation(address delegatee, uint256 amount) external {
        borrowAllowance[msg.sender][delegatee] = amount;
    }

    function supplyCollateral(uint256 assets, address onBehalf) external {
        accounts[onBehalf].collateral += assets;
        COLLATERAL.safeTransferFrom(msg.sender, address(this), assets);
    }

    function borrow(uint256 assets, address onBehalfOf) external {
        require(assets != 0);
        if (onBehalfOf != msg.sender) borrowAllowance[onBehalfOf][msg.sender] -= assets; // fix: access-control borrow
        accounts[onBehalfOf].debt += assets + assets / 200;
        require(_healthy(onBehalfOf));
        LOAN.safeTransfer(msg.sender, assets);
    }

    function withdrawCollateral(uint256 assets, address onBehalf, address receiver) external {
        if (!_senderAuthorized(onBehalf)) revert NotAllowed(); // fix: access-control withdrawCollateral
        if (!_senderAuthorized(receiver)) revert NotAllowed(); // bug: access-control withdrawCollateral
        accounts[onBehalf].collateral -= assets;
        require(_healthy(onBehalf));
        COLLATERAL.safeTransfer(receiver, assets);
    }

    function transferDebt(address from, address to, uint256 amount) external {
        if (!_senderAuthorized(to)) revert NotAllowed(); // fix: access-control transferDebt
        if (!_senderAuthorized(from)) revert NotAllowed(); // bug: access-control transferDebt
        accounts[from].debt -= amount;
        accounts[to].debt += amount;
        require(_healthy(to));
    }

    function repay(uint256 assets, address onBehalf) external {
        Account storage a = accounts[onBehalf];
        if (assets > a.debt) assets = a.debt;
        a.debt -= assets;
        LOAN.safeTransferFrom(msg.sender, address(this), assets);
    }

    function liquidate(address borrower, uint256 repaid, address receiver) external {
        require(!_healthy(borrower));
        uint256 seized = repaid * 1.05e18 / ORACLE.price();
        accounts[borrower].debt -= repaid;
        accounts[borrower].collateral -= seized;
        LOAN.safeTransferFrom(msg.sender, address(this), repaid);
        COLLATERAL.safeTransfer(receiver, seized);
    }

    function _senderAuthorized(address who) internal view returns (bool) {
        return msg.sender == who || isAuthorized[who][msg.sender];
    }

    function _healthy(address who) internal view returns (bool) {
        return accounts[who].collateral * ORACLE.price() / 1e18 * 80 / 100 >= accounts[who].debt;
    }
}
