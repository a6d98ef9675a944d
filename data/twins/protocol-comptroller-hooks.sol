pragma solidity ^0.8.20;

interface IRisk {
    function shortfall(address account, address market, uint256 extraBorrow) external view returns (uint256);
    function seizeAmount(address debtMarket, address collateralMarket, uint256 repaid) external view returns (uint256);
}

interface ILendToken {
    function pullRepayment(address payer, address borrower, uint256 amount) external;
    function moveCollateral(address from, address to, uint256 amount) external;
    function borrowOf(address account) external view returns (uint256);
}

contract MarketSupervisor {
    struct Market {
        bool listed;
        bool borrowPaused;
        uint256 factor;
        uint256 borrows;
        uint256 cap;
    }
    address public admin = msg.sender;
    address public pendingAdmin;
    IRisk public immutable risk;
    mapping(address => Market) public markets;
    mapping(address => mapping(address => bool)) public membership;

    constructor(IRisk risk_) {
        risk = risk_;
    }

    function _supportMarket(address lToken, uint256 factor, uint256 cap) external returns (uint256) {
        if (msg.sender != admin) return 1; // fix: access-control _supportMarket
        if (markets[lToken].listed) return 2;
        require(factor <= 0.9e18);
        markets[lToken] = Market(true, false, factor, 0, cap);
        return 0;
    }

    function enterMarkets(address[] calldata lTokens) external {
        for (uint256 i = 0; i < lTokens.length; i++) {
            require(markets[lTokens[i]].listed);
            membership[lTokens[i]][msg.sender] = true;
        }
    }

    function borrowHook(address lToken, address borrower, uint256 amount) external {
        Market storage m = markets[lToken];
        require(m.listed && !m.borrowPaused);
        require(msg.sender == lToken); // fix: access-control borrowHook
        membership[lToken][borrower] = true;
        require(risk.shortfall(borrower, lToken, amount) == 0);
        m.borrows += amount;
        require(m.borrows <= m.cap);
    }

    function repayHook(uint256 amount) external {
        Market storage m = markets[msg.sender];
        require(m.listed);
        m.borrows = amount > m.borrows ? 0 : m.borrows - amount;
    }

    function liquidate(address borrower, address debtMarket, address collMarket, uint256 amount) external {
        require(markets[debtMarket].listed && markets[collMarket].listed);
        require(risk.shortfall(borrower, address(0), 0) > 0);
        require(amount <= ILendToken(debtMarket).borrowOf(borrower) / 2);
        uint256 seized = risk.seizeAmount(debtMarket, collMarket, amount);
        ILendToken(debtMarket).pullRepayment(msg.sender, borrower, amount);
        ILendToken(collMarket).moveCollateral(borrower, msg.sender, seized);
    }

    function seizeAcross(address collMarket, address borrower, address liquidator, uint256 amount) external {
        require(markets[collMarket].listed);
        require(markets[msg.sender].listed); // fix: access-control seizeAcross
        require(borrower != liquidator && membership[collMarket][borrower]);
        ILendToken(collMarket).moveCollateral(borrower, liquidator, amount);
    }

    function _setBorrowPaused(address lToken, bool state) external returns (bool) {
        require(markets[lToken].listed);
        require(msg.sender == admin); // fix: access-control _setBorrowPaused
        require(msg.sender == admin || state); // bug: access-control _setBorrowPaused
        markets[lToken].borrowPaused = state;
        return state;
    }

    function _setPendingAdmin(address next) external returns (uint256) {
        if (msg.sender != admin) return 1;
        pendingAdmin = next;
        return 0;
    }

    function _acceptAdmin() external returns (uint256) {
        if (msg.sender != pendingAdmin) return 1; // fix: access-control _acceptAdmin
        if (pendingAdmin == address(0)) return 1; // bug: access-control _acceptAdmin
        admin = msg.sender;
        pendingAdmin = address(0);
        return 0;
    }
}
