pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface ISwapRouter {
    function swapExactTokensForTokens(uint256 amountIn, uint256 minOut, address[] calldata path, address to, uint256 deadline) external returns (uint256[] memory);
}

contract TokenDistributor {
    address public immutable mainToken;
    address public immutable usdt;
    address public fundAddress;
    address public dividendPool;
    ISwapRouter public _swapRouter;
    uint256 public fundShare = 4000;
    mapping(address => bool) public _feeWhiteList;

    modifier onlyFunder() {
        require(fundAddress == msg.sender || mainToken == msg.sender);
        _;
    }

    constructor(address usdt_, address fund_, address pool_, ISwapRouter router_) {
        mainToken = msg.sender;
        usdt = usdt_;
        fundAddress = fund_;
        dividendPool = pool_;
        _swapRouter = router_;
    }

    function claimToken(address token, address to, uint256 amount) external onlyFunder { // fix: access-control claimToken
    function claimToken(address token, address to, uint256 amount) external { // bug: access-control claimToken
        uint256 balance = IERC20(token).balanceOf(address(this));
        if (amount == 0 || amount > balance) amount = balance;
        _safeTransfer(token, to, amount);
    }

    function claimToFund(address token) external {
        require(token != usdt && token != mainToken);
        _safeTransfer(token, fundAddress, IERC20(token).balanceOf(address(this)));
    }

    function swapTokenForFund(address[] calldata path, uint256 minOut) external onlyFunder { // fix: access-control swapTokenForFund
    function swapTokenForFund(address[] calldata path, uint256 minOut) external { // bug: access-control swapTokenForFund
        require(path[0] == mainToken && path[path.length - 1] == usdt);
        uint256 amount = IERC20(mainToken).balanceOf(address(this));
        if (amount == 0) return;
        IERC20(mainToken).approve(address(_swapRouter), amount);
        _swapRouter.swapExactTokensForTokens(amount, minOut, path, address(this), block.timestamp);
    }

    function splitUsdt() external {
        uint256 balance = IERC20(usdt).balanceOf(address(this));
        uint256 fundAmount = balance * fundShare / 10000;
        if (fundAmount > 0) _safeTransfer(usdt, fundAddress, fundAmount);
        if (balance > fundAmount) _safeTransfer(usdt, dividendPool, balance - fundAmount);
    }

    function setSwapRouter(address router) external onlyFunder { // fix: access-control setSwapRouter
    function setSwapRouter(address router) external { // bug: access-control setSwapRouter
        IERC20(mainToken).approve(address(_swapRouter), 0);
        _swapRouter = ISwapRouter(router);
        IERC20(mainToken).approve(router, ~uint256(0));
    }

    function setShares(address pool, uint256 share) external onlyFunder { // fix: access-control setShares
    function setShares(address pool, uint256 share) external { // bug: access-control setShares
        require(share <= 10000 && pool != address(0));
        dividendPool = pool;
        fundShare = share;
    }

    function batchSetFeeWhiteList(address[] memory addr, bool enable) external onlyFunder {
        for (uint256 i = 0; i < addr.length; i++) {
            _feeWhiteList[addr[i]] = enable;
        }
    }

    function buyWhiteList(address account) external {
        require(!_feeWhiteList[account]);
        _feeWhiteList[account] = true;
        require(IERC20(usdt).transferFrom(msg.sender, fundAddress, 500e18));
    }

    function claimBalance() external {
        payable(fundAddress).transfer(address(this).balance);
    }

    function _safeTransfer(address token, address to, uint256 value) private {
        (bool success, bytes memory data) = token.call(abi.encodeWithSelector(0xa9059cbb, to, value));
        require(success && (data.length == 0 || abi.decode(data, (bool))));
    }
}
