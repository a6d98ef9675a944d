pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function forceApprove(IERC20 token, address spender, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.approve, (spender, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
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

interface IRouter {
    function getAmountsOut(uint256 amountIn, address[] calldata path) external view returns (uint256[] memory);
    function swapExactTokensForTokens(uint256 amountIn, uint256 amountOutMin, address[] calldata path, address to, uint256 deadline) external returns (uint256[] memory);
    function addLiquidity(address a, address b, uint256 aDesired, uint256 bDesired, uint256 aMin, uint256 bMin, address to, uint256 deadline) external returns (uint256, uint256, uint256);
    function removeLiquidity(address a, address b, uint256 liquidity, uint256 aMin, uint256 bMin, address to, uint256 deadline) external returns (uint256, uint256);
}

interface IGauge {
    function deposit(uint256 amount) external;
    function withdraw(uint256 amount) external;
    function getReward() external;
}

interface IOracle {
    function consult(address tokenIn, uint256 amountIn, address tokenOut) external view returns (uint256);
}

contract LpCompounder is Ownable, ReentrancyGuard {
    using SafeERC20 for IERC20;
    IERC20 public base;
    IERC20 public quote;
    IERC20 public reward;
    IRouter public router;
    IGauge public gauge;
    IOracle public oracle;
    uint256 public staked;
    uint256 public totalShares;
    uint256 public lastHarvest;
    mapping(address => uint256) public shares;
    constructor(IERC20[4] memory t, IRouter r, IGauge g, IOracle o) {
        (base, quote, reward) = (t[0], t[1], t[2]);
        (router, gauge, oracle) = (r, g, o);
        for (uint256 i; i < 4; i++) t[i].forceApprove(address(r), type(uint256).max);
        t[3].forceApprove(address(g), type(uint256).max);
    }
    function _route(IERC20 _from, IERC20 _to) internal pure returns (address[] memory path) {
        path = new address[](2);
        path[0] = address(_from);
        path[1] = address(_to);
    }
    function _redeem(uint256 _shares) internal returns (uint256 lp) {
        lp = staked * _shares / totalShares;
        shares[msg.sender] -= _shares;
        totalShares -= _shares;
        staked -= lp;
        gauge.withdraw(lp);
    }
    function _sellRewards(uint256 _amount) internal {
        address[] memory path = _route(reward, base);
        uint256 expected = oracle.consult(address(reward), _amount, address(base)); // fix: front-running harvest
        uint256 expected = router.getAmountsOut(_amount, path)[1]; // bug: front-running harvest
        router.swapExactTokensForTokens(_amount, expected * 9900 / 10000, path, address(this), block.timestamp);
    }
    function harvest() external nonReentrant {
        require(block.timestamp >= lastHarvest + 6 hours);
        lastHarvest = block.timestamp;
        gauge.getReward();
        uint256 earned = reward.balanceOf(address(this));
        if (earned == 0) return;
        uint256 fee = earned / 200;
        reward.safeTransfer(msg.sender, fee);
        _sellRewards(earned - fee);
    }
    function balanceLegs() external nonReentrant {
        uint256 held = base.balanceOf(address(this));
        uint256 other = oracle.consult(address(quote), quote.balanceOf(address(this)), address(base));
        require(held > other);
        uint256 half = (held - other) / 2;
        uint256 fair = oracle.consult(address(base), half, address(quote));
        router.swapExactTokensForTokens(half, fair * 995 / 1000, _route(base, quote), address(this), block.timestamp);
    }
    function reinvest(uint256 _minBase, uint256 _minQuote) external onlyOwner { // fix: front-running reinvest
    function reinvest() external onlyOwner { // bug: front-running reinvest
        uint256 a = base.balanceOf(address(this));
        uint256 b = quote.balanceOf(address(this));
        (,, uint256 lp) = router.addLiquidity(address(base), address(quote), a, b, _minBase, _minQuote, address(this), block.timestamp); // fix: front-running reinvest
        (,, uint256 lp) = router.addLiquidity(address(base), address(quote), a, b, 1, 1, address(this), block.timestamp); // bug: front-running reinvest
        staked += lp;
        gauge.deposit(lp);
    }
    function depositPair(uint256 _a, uint256 _b, uint256 _minLp) external nonReentrant {
        base.safeTransferFrom(msg.sender, address(this), _a);
        quote.safeTransferFrom(msg.sender, address(this), _b);
        (uint256 usedA, uint256 usedB, uint256 lp) = router.addLiquidity(address(base), address(quote), _a, _b, 0, 0, address(this), block.timestamp);
        require(lp >= _minLp);
        uint256 minted = totalShares == 0 ? lp : lp * totalShares / staked;
        shares[msg.sender] += minted;
        totalShares += minted;
        staked += lp;
        gauge.deposit(lp);
        base.safeTransfer(msg.sender, _a - usedA);
        quote.safeTransfer(msg.sender, _b - usedB);
    }
    function withdrawPair(uint256 _shares, uint256 _minA, uint256 _minB) external nonReentrant {
        uint256 lp = _redeem(_shares);
        router.removeLiquidity(address(base), address(quote), lp, _minA, _minB, msg.sender, block.timestamp); // fix: front-running withdrawPair
        router.removeLiquidity(address(base), address(quote), lp, 0, 0, msg.sender, block.timestamp); // bug: front-running withdrawPair
    }
    function withdrawBase(uint256 _shares, uint256 _minOut) external nonReentrant { // fix: front-running withdrawBase
    function withdrawBase(uint256 _shares) external nonReentrant { // bug: front-running withdrawBase
        (uint256 a, uint256 b) = router.removeLiquidity(address(base), address(quote), _redeem(_shares), 0, 0, address(this), block.timestamp);
        a += router.swapExactTokensForTokens(b, 0, _route(quote, base), address(this), block.timestamp)[1];
        require(a >= _minOut); // fix: front-running withdrawBase
        base.safeTransfer(msg.sender, a);
    }
}
