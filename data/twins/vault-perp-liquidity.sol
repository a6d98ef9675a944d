pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IBook { function isHandler(address a) external view returns (bool); }
interface IDex { function swapExactETHForTokens(uint256 least, address[] calldata path, address to, uint256 by) external payable returns (uint256[] memory); }
interface IEthUsd { function read() external view returns (uint256); }
library Ledger {
    struct Data { uint256 pooled; uint256 locked; uint256 fees; }
    function reserve(Data storage d, uint256 n) internal {
        d.locked += n;
        require(d.locked <= d.pooled * 8 / 10, "utilisation");
    }
    function release(Data storage d, uint256 n, uint256 paid) internal {
        d.locked -= n;
        d.pooled -= paid;
    }
}
contract PerpLiquidity {
    using Ledger for Ledger.Data;
    Ledger.Data public data;
    IERC20 immutable usd;
    IBook immutable book;
    IDex immutable dex;
    IEthUsd immutable feed;
    address[] route;
    uint256 public totalLp;
    mapping(address => uint256) public lp;
    constructor(IERC20 u, IBook b, IDex d, IEthUsd f, address[] memory r) { usd = u; book = b; dex = d; feed = f; route = r; }
    receive() external payable {}
    function addLiquidity(uint256 n, uint256 minLp) external {
        uint256 minted = n * (totalLp + 1e3) / (data.pooled + 1);
        require(minted >= minLp, "lp");
        require(usd.transferFrom(msg.sender, address(this), n));
        data.pooled += n;
        totalLp += minted;
        lp[msg.sender] += minted;
    }
    function removeLiquidityForAccount(address account, uint256 n, uint256 minOut, address receiver) external returns (uint256 out) {
        if (account != msg.sender) _validateHandler(); // fix: access-control removeLiquidityForAccount
        out = n * (data.pooled + 1) / (totalLp + 1e3);
        require(out >= minOut && data.pooled - out >= data.locked, "out");
        lp[account] -= n;
        totalLp -= n;
        data.pooled -= out;
        require(usd.transfer(receiver, out));
    }
    function increaseReserved(uint256 n) external {
        _validateHandler(); // fix: access-control increaseReserved
        data.reserve(n);
    }
    function payProfit(address trader, uint256 reserved, uint256 profit) external {
        _validateHandler(); // fix: access-control payProfit
        uint256 fee = profit / 100;
        data.release(reserved, profit);
        data.fees += fee;
        require(usd.transfer(trader, profit - fee));
    }
    function absorbLoss(address trader, uint256 reserved, uint256 loss) external {
        _validateHandler();
        data.release(reserved, 0);
        data.pooled += loss;
        require(usd.transferFrom(trader, address(this), loss));
    }
    function convertFees() external {
        uint256 eth = address(this).balance;
        uint256 least = eth * feed.read() / 1e18 * 97 / 100; // fix: front-running convertFees
        uint256[] memory got = dex.swapExactETHForTokens{value: eth}(least, route, address(this), block.timestamp); // fix: front-running convertFees
        uint256[] memory got = dex.swapExactETHForTokens{value: eth}(0, route, address(this), block.timestamp); // bug: front-running convertFees
        data.pooled += got[got.length - 1] + data.fees;
        data.fees = 0;
    }
    function _validateHandler() private view { require(book.isHandler(msg.sender), "handler"); }
}
