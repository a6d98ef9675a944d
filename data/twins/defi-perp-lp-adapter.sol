pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
}

interface IIndexRouter {
    function mintAndStake(address token, uint256 amount, uint256 minUsd, uint256 minLp) external returns (uint256);
    function unstakeAndRedeem(address tokenOut, uint256 lp, uint256 minOut, address receiver) external returns (uint256);
    function handleRewards() external returns (uint256);
}

interface IYieldMarket {
    function swapExactTokenForPt(address receiver, uint256 amountIn, uint256 minPtOut) external returns (uint256);
    function swapExactPtForToken(address receiver, uint256 ptIn, uint256 minTokenOut) external returns (uint256);
    function redeemMatured(address receiver, uint256 ptIn) external returns (uint256);
    function spotRate() external view returns (uint256);
    function expiry() external view returns (uint256);
}

interface IRateOracle {
    function ptRate(uint32 window) external view returns (uint256);
    function lpPrice() external view returns (uint256);
}

contract YieldAdapter {
    IIndexRouter internal immutable i_index;
    IYieldMarket internal immutable i_market;
    IRateOracle internal immutable i_oracle;
    IERC20 internal immutable i_asset;
    mapping(bytes32 => mapping(address => bool)) internal s_roles;
    bytes32 constant ALLOCATOR = keccak256("ALLOCATOR");
    uint256 public s_lp;
    uint256 public s_pt;
    mapping(address => uint256) public s_userPt;
    error Adapter__Role();
    error Adapter__Loss();
    modifier onlyRole(bytes32 role) {
        if (!s_roles[role][msg.sender]) revert Adapter__Role();
        _;
    }
    constructor(IIndexRouter index, IYieldMarket market, IRateOracle oracle, IERC20 asset) {
        i_index = index;
        i_market = market;
        i_oracle = oracle;
        i_asset = asset;
        s_roles[ALLOCATOR][msg.sender] = true;
        asset.approve(address(index), type(uint256).max);
        asset.approve(address(market), type(uint256).max);
    }
    function _haircut(uint256 x) private pure returns (uint256) {
        return x - x / 150;
    }
    function _compound(uint256 amount) private {
        uint256 minLp = _haircut(amount * 1e18 / i_oracle.lpPrice()); // fix: front-running harvest
        s_lp += i_index.mintAndStake(address(i_asset), amount, 0, minLp); // fix: front-running harvest
        s_lp += i_index.mintAndStake(address(i_asset), amount, 0, 0); // bug: front-running harvest
    }
    function _collect() private returns (uint256 net) {
        uint256 gross = i_index.handleRewards();
        net = gross * 9 / 10;
        if (net > 0) _compound(net);
    }
    function harvest() external onlyRole(ALLOCATOR) returns (uint256) {
        return _collect();
    }
    function enterIndex(uint256 amount, uint256 minLp) external onlyRole(ALLOCATOR) {
        s_lp += i_index.mintAndStake(address(i_asset), amount, 0, minLp);
    }
    function leaveIndex(uint256 lp) external onlyRole(ALLOCATOR) {
        s_lp -= lp;
        uint256 worth = lp * i_oracle.lpPrice() / 1e18; // fix: front-running leaveIndex
        uint256 got = i_index.unstakeAndRedeem(address(i_asset), lp, 0, address(this));
        if (got < _haircut(worth)) revert Adapter__Loss(); // fix: front-running leaveIndex
        if (got == 0) revert Adapter__Loss(); // bug: front-running leaveIndex
    }
    function lockYield(uint256 amount) external onlyRole(ALLOCATOR) {
        require(block.timestamp < i_market.expiry());
        uint256 rate = i_oracle.ptRate(1800); // fix: front-running lockYield
        uint256 rate = i_market.spotRate(); // bug: front-running lockYield
        s_pt += i_market.swapExactTokenForPt(address(this), amount, _haircut(amount * 1e18 / rate));
    }
    function buyFixed(uint256 amount, uint256 minPt) external {
        require(i_asset.transferFrom(msg.sender, address(this), amount));
        s_userPt[msg.sender] += i_market.swapExactTokenForPt(address(this), amount, minPt);
    }
    function sellFixed(uint256 pt, uint256 minOut) external returns (uint256 out) { // fix: front-running sellFixed
    function sellFixed(uint256 pt) external returns (uint256 out) { // bug: front-running sellFixed
        s_userPt[msg.sender] -= pt;
        if (block.timestamp >= i_market.expiry()) {
            out = i_market.redeemMatured(msg.sender, pt);
        } else {
            out = i_market.swapExactPtForToken(msg.sender, pt, minOut); // fix: front-running sellFixed
            out = i_market.swapExactPtForToken(msg.sender, pt, 0); // bug: front-running sellFixed
        }
    }
    function rollMatured() external {
        require(block.timestamp >= i_market.expiry());
        uint256 pt = s_pt;
        s_pt = 0;
        i_market.redeemMatured(address(this), pt);
    }
}
