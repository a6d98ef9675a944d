pragma solidity ^0.8.20;

interface IRouter {
    function swapExactTokensForTokensSupportingFeeOnTransferTokens(uint256 a, uint256 m, address[] calldata p, address to, uint256 d) external;
    function addLiquidity(address a, address b, uint256 x, uint256 y, uint256 mx, uint256 my, address to, uint256 d) external returns (uint256, uint256, uint256);
    function removeLiquidity(address a, address b, uint256 l, uint256 mx, uint256 my, address to, uint256 d) external returns (uint256, uint256);
    function getAmountsOut(uint256 a, address[] calldata p) external view returns (uint256[] memory);
}

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function approve(address s, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract LiqWrap {
    address public mgr = msg.sender;

    modifier onlyMgr() {
        if (msg.sender != mgr) revert();
        _;
    }

    IRouter public router;
    IERC20 tk;
    IERC20 usdt;
    IERC20 lp;
    address public lpTo;
    uint256 public added;

    constructor(IRouter r, IERC20 t, IERC20 u, IERC20 l) {
        router = r;
        tk = t;
        usdt = u;
        lp = l;
        lpTo = msg.sender;
    }

    function _ok(uint256 a, uint256 b) private {
        tk.approve(address(router), a);
        usdt.approve(address(router), b);
    }

    function addLiq(uint256 a, uint256 b, uint256 ma, uint256 mb, address to) external onlyMgr { // fix: access-control addLiq
    function addLiq(uint256 a, uint256 b, uint256 ma, uint256 mb, address to) external { // bug: access-control addLiq
        _ok(a, b);
        (, , uint256 l) = router.addLiquidity(address(tk), address(usdt), a, b, ma, mb, to, block.timestamp);
        added += l;
    }

    function addMine(uint256 a, uint256 b, uint256 ma, uint256 mb) external {
        require(tk.transferFrom(msg.sender, address(this), a) && usdt.transferFrom(msg.sender, address(this), b));
        _ok(a, b);
        (uint256 x, uint256 y, ) = router.addLiquidity(address(tk), address(usdt), a, b, ma, mb, msg.sender, block.timestamp);
        if (a > x) tk.transfer(msg.sender, a - x);
        if (b > y) usdt.transfer(msg.sender, b - y);
    }

    function rmLiq(uint256 l, uint256 ma, uint256 mb) external {
        require(lp.transferFrom(msg.sender, address(this), l)); // fix: access-control rmLiq
        require(lp.balanceOf(address(this)) >= l); // bug: access-control rmLiq
        lp.approve(address(router), l);
        router.removeLiquidity(address(tk), address(usdt), l, ma, mb, msg.sender, block.timestamp);
    }

    function sellHalf(uint256 least) external onlyMgr {
        uint256 h = tk.balanceOf(address(this)) / 2;
        address[] memory path = new address[](2);
        path[0] = address(tk);
        path[1] = address(usdt);
        _ok(h, 0);
        least = router.getAmountsOut(h, path)[1] * 95 / 100; // bug: front-running sellHalf
        router.swapExactTokensForTokensSupportingFeeOnTransferTokens(h, least, path, address(this), block.timestamp);
    }

    function pushLp() external {
        uint256 n = lp.balanceOf(address(this));
        require(n > 0);
        lp.transfer(lpTo, n);
    }

    function sellMine(uint256 n, uint256 least) external {
        require(tk.transferFrom(msg.sender, address(this), n));
        _ok(n, 0);
        address[] memory path = new address[](2);
        path[0] = address(tk);
        path[1] = address(usdt);
        router.swapExactTokensForTokensSupportingFeeOnTransferTokens(n, least, path, msg.sender, block.timestamp);
    }

    function init(IRouter r, address to) public {
        require(msg.sender == mgr); // fix: access-control init
        require(address(r) != address(0));
        router = r;
        lpTo = to;
    }
}
