pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IV2 {
    function getAmountsOut(uint256, address[] calldata) external view returns (uint256[] memory);
    function swapExactTokensForTokens(uint256, uint256, address[] calldata, address, uint256) external returns (uint256[] memory);
    function addLiquidity(address, address, uint256, uint256, uint256, uint256, address, uint256) external returns (uint256, uint256, uint256);
    function removeLiquidity(address, address, uint256, uint256, uint256, address, uint256) external returns (uint256, uint256);
}
interface IGauge { function stakeFor(address, uint256) external; }
contract PairZap {
    IV2 immutable amm;
    IERC20 immutable base;
    IERC20 immutable quote;
    IERC20 immutable lp;
    address immutable dao = msg.sender;
    mapping(address => bool) public isGauge;
    mapping(address => uint256) public parked;
    constructor(IV2 r, IERC20 a, IERC20 b, IERC20 p) {
        amm = r; base = a; quote = b; lp = p;
        a.approve(address(r), type(uint256).max);
        b.approve(address(r), type(uint256).max);
        p.approve(address(r), type(uint256).max);
    }
    function _path(IERC20 a, IERC20 b) private pure returns (address[] memory p) {
        p = new address[](2);
        p[0] = address(a);
        p[1] = address(b);
    }
    function addGauge(address g) external { require(msg.sender == dao); isGauge[g] = true; }
    function zapIn(uint256 amount, uint256 minLp) external {
        require(base.transferFrom(msg.sender, address(this), amount));
        uint256 half = amount / 2;
        uint256 got = amm.swapExactTokensForTokens(half, 0, _path(base, quote), address(this), block.timestamp)[1];
        (uint256 a, uint256 b, uint256 minted) = amm.addLiquidity(address(base), address(quote), amount - half, got, 0, 0, address(this), block.timestamp);
        require(minted >= minLp, "lp"); // fix: front-running zapIn
        parked[msg.sender] += minted;
        require(base.transfer(msg.sender, amount - half - a) && quote.transfer(msg.sender, got - b));
    }
    function exitBoth(uint256 shares, uint256 minA, uint256 minB) external {
        parked[msg.sender] -= shares;
        amm.removeLiquidity(address(base), address(quote), shares, minA, minB, msg.sender, block.timestamp); // fix: front-running exitBoth
        amm.removeLiquidity(address(base), address(quote), shares, 1, 1, msg.sender, block.timestamp); // bug: front-running exitBoth
    }
    function zapOut(uint256 shares, uint256 minBase) external {
        parked[msg.sender] -= shares;
        (uint256 a, uint256 b) = amm.removeLiquidity(address(base), address(quote), shares, 0, 0, address(this), block.timestamp);
        a += amm.swapExactTokensForTokens(b, 0, _path(quote, base), address(this), block.timestamp)[1];
        require(a >= minBase, "base");
        require(base.transfer(msg.sender, a));
    }
    function stake(address gauge, uint256 shares) external {
        require(isGauge[gauge], "gauge"); // fix: access-control stake
        parked[msg.sender] -= shares;
        lp.approve(gauge, type(uint256).max);
        IGauge(gauge).stakeFor(msg.sender, shares);
    }
    function parkFor(address token, address user, uint256 shares) external {
        require(token == address(lp), "token"); // fix: access-control parkFor
        require(IERC20(token).transferFrom(msg.sender, address(this), shares));
        parked[user] += shares;
    }
}
