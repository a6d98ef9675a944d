pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IRouter {
    function getAmountsOut(uint256 n, address[] calldata path) external view returns (uint256[] memory);
    function swapExactTokensForTokens(uint256 n, uint256 least, address[] calldata path, address to, uint256 by) external returns (uint256[] memory);
    function addLiquidity(address a, address b, uint256 x, uint256 y, uint256 xMin, uint256 yMin, address to, uint256 by) external returns (uint256, uint256, uint256);
    function removeLiquidity(address a, address b, uint256 lp, uint256 xMin, uint256 yMin, address to, uint256 by) external returns (uint256, uint256);
}
interface ITwap { function consult(address token, uint256 n) external view returns (uint256); }
abstract contract Managed {
    address public manager = msg.sender;
    address public jar;
    modifier restricted() { require(msg.sender == manager || msg.sender == jar, "!auth"); _; }
}
contract PairCompounder is Managed {
    IRouter immutable router;
    ITwap immutable twap;
    address immutable crop;
    address immutable base;
    IERC20 immutable pair;
    uint256 public lastHarvest;
    constructor(IRouter r, ITwap t, address c, address b, IERC20 p, address j) {
        router = r; twap = t; crop = c; base = b; pair = p; jar = j;
        IERC20(c).approve(address(r), type(uint256).max);
        IERC20(b).approve(address(r), type(uint256).max);
        p.approve(address(r), type(uint256).max);
    }
    function harvest() external {
        require(block.timestamp > lastHarvest + 6 hours, "soon");
        lastHarvest = block.timestamp;
        uint256 half = IERC20(crop).balanceOf(address(this)) / 2;
        address[] memory path = new address[](2);
        path[0] = crop;
        path[1] = base;
        uint256 quoted = twap.consult(crop, half); // fix: front-running harvest
        uint256 quoted = router.getAmountsOut(half, path)[1]; // bug: front-running harvest
        router.swapExactTokensForTokens(half, quoted * 99 / 100, path, address(this), block.timestamp);
    }
    function compound(uint256 x) external restricted {
        uint256 y = twap.consult(crop, x);
        router.addLiquidity(crop, base, x, y, x * 99 / 100, y * 99 / 100, address(this), block.timestamp); // fix: front-running compound
        router.addLiquidity(crop, base, x, y, 1, 1, address(this), block.timestamp); // bug: front-running compound
    }
    function breakUp(uint256 lp, uint256 xMin, uint256 yMin, uint256 by) external restricted {
        router.removeLiquidity(crop, base, lp, xMin, yMin, jar, by);
    }
    function withdrawTo(address user, uint256 n) external {
        require(msg.sender == jar, "!jar"); // fix: access-control withdrawTo
        uint256 have = pair.balanceOf(address(this));
        if (n > have) n = have;
        uint256 fee = n / 1000;
        pair.transfer(manager, fee);
        pair.transfer(user, n - fee);
    }
    function retire() external restricted {
        pair.transfer(jar, pair.balanceOf(address(this)));
    }
    function switchJar(address next)
        external
        restricted // fix: access-control switchJar
    {
        require(next.code.length > 0, "!contract");
        pair.approve(jar, 0);
        jar = next;
        pair.approve(next, type(uint256).max);
    }
}
