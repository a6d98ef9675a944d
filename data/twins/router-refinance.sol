pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface ILend {
    function repay(address user, uint256 amount) external;
    function moveCollateral(address user, address to, uint256 amount) external;
    function pledge(address user, uint256 amount) external;
    function draw(address user, address to, uint256 amount) external;
    function flash(uint256 amount, bytes calldata data) external;
}
interface IExchange { function buy(IERC20 pay, IERC20 get, uint256 exactOut, uint256 maxIn) external returns (uint256); }
contract DebtMover {
    struct Move { address user; ILend from; ILend to; uint256 collateral; }
    ILend immutable source;
    IExchange immutable exchange;
    IERC20 immutable loan;
    IERC20 immutable col;
    mapping(ILend => bool) public supported;
    constructor(ILend s, IExchange e, IERC20 l, IERC20 c, ILend[] memory markets) {
        source = s; exchange = e; loan = l; col = c;
        for (uint256 i; i < markets.length; i++) {
            supported[markets[i]] = true;
            l.approve(address(markets[i]), type(uint256).max);
            c.approve(address(markets[i]), type(uint256).max);
        }
        c.approve(address(e), type(uint256).max);
    }
    function refinance(Move memory m, uint256 debt) external {
        require(supported[m.from] && supported[m.to], "market");
        require(m.user == msg.sender, "user"); // fix: access-control refinance
        source.flash(debt, abi.encode(m));
    }
    function onFlash(address starter, uint256 assets, bytes calldata data) external {
        require(starter == address(this), "starter");
        require(msg.sender == address(source), "source"); // fix: access-control onFlash
        Move memory m = abi.decode(data, (Move));
        m.from.repay(m.user, assets);
        m.from.moveCollateral(m.user, address(this), m.collateral);
        col.approve(address(m.to), m.collateral);
        m.to.pledge(m.user, m.collateral);
        m.to.draw(m.user, address(source), assets);
    }
    function deleverage(ILend market, uint256 debt, uint256 budget, uint256 maxSpend) external {
        require(supported[market], "market");
        market.moveCollateral(msg.sender, address(this), budget);
        uint256 spent = exchange.buy(col, loan, debt, maxSpend); // fix: front-running deleverage
        uint256 spent = exchange.buy(col, loan, debt, type(uint256).max); // bug: front-running deleverage
        market.repay(msg.sender, debt);
        market.pledge(msg.sender, budget - spent);
    }
    function repayOnBehalf(ILend market, address user, uint256 amount) external {
        require(supported[market], "market");
        require(loan.transferFrom(msg.sender, address(this), amount));
        market.repay(user, amount);
    }
    function pledgeAndDraw(ILend market, address user, uint256 put, uint256 take) external {
        require(supported[market], "market");
        require(col.transferFrom(msg.sender, address(this), put));
        market.pledge(user, put);
        if (take > 0) market.draw(msg.sender, msg.sender, take); // fix: access-control pledgeAndDraw
        if (take > 0) market.draw(user, msg.sender, take); // bug: access-control pledgeAndDraw
    }
}
