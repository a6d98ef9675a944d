pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;
    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface ISwapRouter {
    struct ExactInputSingleParams { address tokenIn; address tokenOut; uint24 fee; address recipient; uint256 deadline; uint256 amountIn; uint256 amountOutMinimum; uint160 sqrtPriceLimitX96; }
    struct ExactOutputParams { bytes path; address recipient; uint256 deadline; uint256 amountOut; uint256 amountInMaximum; }
    function exactInputSingle(ExactInputSingleParams calldata params) external returns (uint256);
    function exactOutput(ExactOutputParams calldata params) external returns (uint256);
}

interface IQuoter {
    function quoteExactInputSingle(address a, address b, uint24 fee, uint256 amountIn, uint160 limit) external returns (uint256);
}

interface ILender {
    function supply(uint256 amount, address account) external;
    function borrow(uint256 amount, address account) external;
    function repay(uint256 amount, address account) external;
    function pull(uint256 amount, address account) external;
    function debtOf(address account) external view returns (uint256);
    function collateralOf(address account) external view returns (uint256);
    function oraclePrice() external view returns (uint256);
    function health(address account) external view returns (uint256);
}

contract Looper is ReentrancyGuard {
    ISwapRouter immutable router;
    IQuoter immutable quoter;
    ILender immutable lender;
    address immutable coll;
    address immutable debt;
    mapping(address => uint256) public trigger;
    constructor(ISwapRouter r, IQuoter q, ILender l, address c, address d) {
        router = r;
        quoter = q;
        lender = l;
        coll = c;
        debt = d;
        require(IERC20(c).approve(address(r), type(uint256).max) && IERC20(d).approve(address(r), type(uint256).max));
        require(IERC20(c).approve(address(l), type(uint256).max) && IERC20(d).approve(address(l), type(uint256).max));
    }
    function _swap(address a, address b, uint256 amountIn, uint256 floor) internal returns (uint256) {
        return router.exactInputSingle(ISwapRouter.ExactInputSingleParams({
            tokenIn: a,
            tokenOut: b,
            fee: 500,
            recipient: address(this),
            deadline: block.timestamp,
            amountIn: amountIn,
            amountOutMinimum: floor,
            sqrtPriceLimitX96: 0
        }));
    }
    function leverUp(uint256 borrowed, uint256 slippageBps) external nonReentrant {
        require(slippageBps <= 300);
        lender.borrow(borrowed, msg.sender);
        uint256 quote = borrowed * 1e18 / lender.oraclePrice(); // fix: front-running leverUp
        uint256 quote = quoter.quoteExactInputSingle(debt, coll, 500, borrowed, 0); // bug: front-running leverUp
        uint256 got = _swap(debt, coll, borrowed, quote * (10_000 - slippageBps) / 10_000);
        lender.supply(got, msg.sender);
        require(lender.health(msg.sender) > 1.05e18);
    }
    function loop(uint256 first, uint8 rounds, uint256 minAdded) external nonReentrant {
        uint256 added;
        for (uint256 i; i < rounds; ++i) {
            lender.borrow(first, msg.sender);
            uint256 got = _swap(debt, coll, first, 0);
            lender.supply(got, msg.sender);
            added += got;
            first = first * 3 / 4;
        }
        require(added >= minAdded);
    }
    function closeOut(uint256 maxSpend) external nonReentrant { // fix: front-running closeOut
    function closeOut() external nonReentrant { // bug: front-running closeOut
        uint256 owed = lender.debtOf(msg.sender);
        uint256 held = lender.collateralOf(msg.sender);
        lender.pull(held, msg.sender);
        bytes memory path = abi.encodePacked(debt, uint24(500), coll);
        uint256 spent = router.exactOutput(ISwapRouter.ExactOutputParams(path, address(this), block.timestamp, owed, maxSpend)); // fix: front-running closeOut
        uint256 spent = router.exactOutput(ISwapRouter.ExactOutputParams(path, address(this), block.timestamp, owed, held)); // bug: front-running closeOut
        lender.repay(owed, msg.sender);
        require(IERC20(coll).transfer(msg.sender, held - spent));
    }
    function setTrigger(uint256 level) external {
        require(level < 2e18);
        trigger[msg.sender] = level;
    }
    function protect(address account) external nonReentrant {
        require(lender.health(account) < trigger[account]);
        uint256 slice = lender.collateralOf(account) / 5;
        lender.pull(slice, account);
        uint256 tip = slice / 500;
        uint256 floor;
        floor = (slice - tip) * lender.oraclePrice() / 1.01e18; // fix: front-running protect
        lender.repay(_swap(coll, debt, slice - tip, floor), account);
        require(IERC20(coll).transfer(msg.sender, tip));
    }
    function enterWithDebtToken(uint256 amount, uint256 minColl) external nonReentrant {
        require(IERC20(debt).transferFrom(msg.sender, address(this), amount));
        uint256 got = _swap(debt, coll, amount, minColl); // fix: front-running enterWithDebtToken
        uint256 got = _swap(debt, coll, amount, 1); // bug: front-running enterWithDebtToken
        lender.supply(got, msg.sender);
    }
    function trimCollateral(uint256 amount, uint256 minRepaid) external nonReentrant {
        lender.pull(amount, msg.sender);
        lender.repay(_swap(coll, debt, amount, minRepaid), msg.sender);
    }
}
