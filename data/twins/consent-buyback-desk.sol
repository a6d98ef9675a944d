pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
    function allowance(address owner, address spender) external view returns (uint256);
}

interface IRouter {
    function swapExactTokensForTokensSupportingFeeOnTransferTokens(uint amountIn, uint minOut, address[] calldata path, address to, uint deadline) external;
    function addLiquidity(address a, address b, uint amtA, uint amtB, uint minA, uint minB, address to, uint deadline) external returns (uint, uint, uint);
}

interface IFeed {
    function tokensPerUsd() external view returns (uint);
}

contract MarketFund {
    address public manager;
    IRouter public router;
    IFeed public feed;
    address public usdt;
    address public coin;
    uint public lastBuy;

    modifier onlyManager() {
        require(manager == msg.sender);
        _;
    }

    constructor(IRouter r, IFeed f, address u, address c) {
        manager = msg.sender;
        router = r;
        feed = f;
        usdt = u;
        coin = c;
    }

    function buyToken(address target, uint amount, uint minOut) public onlyManager { // fix: access-control buyToken
    function buyToken(address target, uint amount, uint minOut) public { // bug: access-control buyToken
        require(IERC20(usdt).balanceOf(address(this)) >= amount);
        _swap(usdt, target, amount, minOut, address(this));
    }

    function sellInventory(uint percent, uint minOut, address to) public onlyManager { // fix: access-control sellInventory
    function sellInventory(uint percent, uint minOut, address to) public { // bug: access-control sellInventory
        require(percent <= 100);
        uint amount = IERC20(coin).balanceOf(address(this)) * percent / 100;
        _swap(coin, usdt, amount, minOut, to);
    }

    function scheduledBuyback() public {
        require(block.timestamp > lastBuy + 12 hours);
        lastBuy = block.timestamp;
        uint amount = IERC20(usdt).balanceOf(address(this)) / 100;
        uint minOut = amount * feed.tokensPerUsd() / 1e18 * 99 / 100;
        _swap(usdt, coin, amount, minOut, address(0xdead));
    }

    function buyWithOwnFunds(uint amount, uint minOut, address to) public {
        IERC20(usdt).transferFrom(msg.sender, address(this), amount);
        _swap(usdt, coin, amount - amount / 100, minOut, to);
    }

    function addPool(uint u, uint c, uint minU, uint minC, address lpTo) public {
        require(msg.sender == manager); // fix: access-control addPool
        IERC20(usdt).approve(address(router), u);
        IERC20(coin).approve(address(router), c);
        router.addLiquidity(usdt, coin, u, c, minU, minC, lpTo, block.timestamp);
    }

    function approveToken(address token, address spender) public onlyManager { // fix: access-control approveToken
    function approveToken(address token, address spender) public { // bug: access-control approveToken
        if (IERC20(token).allowance(address(this), spender) == 0) {
            IERC20(token).approve(spender, type(uint).max);
        }
    }

    function refreshApprovals() public {
        IERC20(usdt).approve(address(router), type(uint).max);
        IERC20(coin).approve(address(router), type(uint).max);
    }

    function changeFeed(IFeed f) public onlyManager { // fix: access-control changeFeed
    function changeFeed(IFeed f) public { // bug: access-control changeFeed
        require(f.tokensPerUsd() > 0);
        feed = f;
    }

    function _swap(address a, address b, uint amount, uint minOut, address to) internal {
        address[] memory path = new address[](2);
        path[0] = a;
        path[1] = b;
        IERC20(a).approve(address(router), amount);
        router.swapExactTokensForTokensSupportingFeeOnTransferTokens(amount, minOut, path, to, block.timestamp);
    }
}
