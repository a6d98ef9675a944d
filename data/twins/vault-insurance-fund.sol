pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IExactOut {
    struct Params { address tokenIn; address tokenOut; uint24 fee; address recipient; uint256 amountOut; uint256 amountInMaximum; uint160 sqrtPriceLimitX96; }
    struct In { bytes path; address recipient; uint256 amountIn; uint256 amountOutMinimum; }
    function exactOutputSingle(Params calldata p) external returns (uint256);
    function exactInput(In calldata p) external returns (uint256);
}
interface IQuoter { function quoteExactInput(bytes calldata path, uint256 n) external returns (uint256); }
interface IMean { function usdPerGov() external view returns (uint256); }
interface IClearing { function deficit() external view returns (uint256); function recapitalise(uint256 n) external; }
contract InsuranceFund {
    IERC20 immutable usd;
    IERC20 immutable gov;
    IExactOut immutable router;
    IQuoter immutable quoter;
    IMean immutable mean;
    IClearing immutable clearing;
    address immutable dao = msg.sender;
    uint256 public nextBuyback;
    mapping(address => uint256) public quota;
    mapping(address => uint256) public drawn;
    constructor(IERC20 u, IERC20 g, IExactOut r, IQuoter q, IMean m, IClearing c) {
        usd = u; gov = g; router = r; quoter = q; mean = m; clearing = c;
        u.approve(address(r), type(uint256).max);
        g.approve(address(r), type(uint256).max);
    }
    function registerMarket(address market, uint256 limit) external {
        require(msg.sender == dao, "IF_DAO"); // fix: access-control registerMarket
        require(market.code.length != 0 && quota[market] == 0, "IF_MARKET");
        quota[market] = limit;
    }
    function borrowFor(address market, address to, uint256 n) external {
        require(msg.sender == market, "IF_CALLER"); // fix: access-control borrowFor
        drawn[market] += n;
        require(drawn[market] <= quota[market], "IF_QUOTA");
        usd.transfer(to, n);
    }
    function restore(address market, uint256 n) external {
        require(usd.transferFrom(msg.sender, address(this), n));
        drawn[market] -= n;
    }
    function coverDeficit() external {
        uint256 n = clearing.deficit();
        usd.approve(address(clearing), n);
        clearing.recapitalise(n);
    }
    function raiseCash() external returns (uint256 spent) {
        uint256 gap = clearing.deficit() - usd.balanceOf(address(this));
        spent = router.exactOutputSingle(IExactOut.Params({
            tokenIn: address(gov),
            tokenOut: address(usd),
            fee: 3000,
            recipient: address(this),
            amountOut: gap,
            amountInMaximum: gap * 1.02e18 / mean.usdPerGov(), // fix: front-running raiseCash
            amountInMaximum: gov.balanceOf(address(this)), // bug: front-running raiseCash
            sqrtPriceLimitX96: 0
        }));
    }
    function buyback() external {
        require(block.timestamp >= nextBuyback && clearing.deficit() == 0, "IF_WAIT");
        nextBuyback = block.timestamp + 1 weeks;
        uint256 budget = usd.balanceOf(address(this)) / 50;
        bytes memory path = abi.encodePacked(usd, uint24(3000), gov);
        uint256 fair = budget * 1e18 / mean.usdPerGov(); // fix: front-running buyback
        uint256 fair = quoter.quoteExactInput(path, budget); // bug: front-running buyback
        router.exactInput(IExactOut.In(path, address(this), budget, fair - fair / 50));
    }
}
