pragma solidity ^0.8.20;

interface IRouter {
    function swapExactTokensForTokensSupportingFeeOnTransferTokens(uint256 a, uint256 m, address[] calldata p, address to, uint256 d) external;
}

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function approve(address s, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

interface ITaxed {
    function pair() external view returns (address);
}

contract TaxProc {
    address public tok;
    address public usd;
    IRouter public dex;
    address public lpPool;
    address public nftPool;
    address gov;
    uint256 public lpBp = 6000;
    uint256 public tip = 1e17;
    uint256 lastRun;

    constructor(address t, address u, IRouter d, address a, address b) {
        tok = t;
        usd = u;
        dex = d;
        lpPool = a;
        nftPool = b;
        gov = msg.sender;
    }

    function _g() private view {
        require(msg.sender == gov, "g");
    }

    function handle(uint256 n, uint256 least) external {
        require(msg.sender == tok); // fix: access-control handle
        require(ITaxed(msg.sender).pair() != address(0)); // bug: access-control handle
        address[] memory path = new address[](2);
        path[0] = tok;
        path[1] = usd;
        IERC20(tok).approve(address(dex), n);
        dex.swapExactTokensForTokensSupportingFeeOnTransferTokens(n, least, path, address(this), block.timestamp);
    }

    function spread() external {
        require(block.timestamp > lastRun + 1 hours);
        lastRun = block.timestamp;
        uint256 b = IERC20(usd).balanceOf(address(this));
        require(b > 100e18);
        b -= tip;
        uint256 x = b * lpBp / 1e4;
        IERC20(usd).transfer(lpPool, x);
        IERC20(usd).transfer(nftPool, b - x);
        IERC20(usd).transfer(msg.sender, tip);
    }

    function convert(IRouter via, address stray, uint256 least) external {
        _g(); // fix: access-control convert
        uint256 b = IERC20(stray).balanceOf(address(this));
        address[] memory path = new address[](2);
        path[0] = stray;
        path[1] = usd;
        IERC20(stray).approve(address(via), b);
        via.swapExactTokensForTokensSupportingFeeOnTransferTokens(b, least, path, address(this), block.timestamp);
    }

    function sponsor(uint256 n) external {
        require(IERC20(usd).transferFrom(msg.sender, address(this), n));
        IERC20(usd).transfer(lpPool, n);
    }

    function pools(address a, address b, uint256 bp) external {
        _g(); // fix: access-control pools
        require(bp <= 1e4);
        lpPool = a;
        nftPool = b;
        lpBp = bp;
    }

    function setTip(uint256 t) external {
        _g(); // fix: access-control setTip
        require(t <= 100e18);
        tip = t;
    }

    function revokeDex() external {
        IERC20(tok).approve(address(dex), 0);
    }
}
