pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
    function balanceOf(address) external view returns (uint256);
}
interface IDex {
    function getAmountsOut(uint256, address[] calldata) external view returns (uint256[] memory);
    function swapExactTokensForTokens(uint256, uint256, address[] calldata, address, uint256) external returns (uint256[] memory);
    function removeLiquidity(address, address, uint256, uint256, uint256, address, uint256) external returns (uint256, uint256);
}

contract FeeFurnace {
    IDex public immutable dex;
    IERC20 public immutable native;
    address public immutable stakers;
    address public immutable boss = msg.sender;
    mapping(address => bool) public bots;
    event Converted(address indexed token, uint256 sold, uint256 got);

    constructor(IDex d, IERC20 n, address s) { dex = d; native = n; stakers = s; }
    modifier bot() { require(bots[msg.sender] || msg.sender == boss, "bot"); _; }
    function hire(address who, bool on) external {
        require(msg.sender == boss, "boss");
        bots[who] = on;
    }
    function _route(address from) internal view returns (address[] memory p) {
        p = new address[](2);
        (p[0], p[1]) = (from, address(native));
    }
    function convert(IERC20 fee, uint256 minOut) external bot {
        uint256 amount = fee.balanceOf(address(this));
        address[] memory p = _route(address(fee));
        fee.approve(address(dex), amount);
        minOut = dex.getAmountsOut(amount, p)[1] * 97 / 100; // bug: front-running convert
        uint256[] memory r = dex.swapExactTokensForTokens(amount, minOut, p, address(this), block.timestamp);
        emit Converted(address(fee), amount, r[1]);
    }
    function convertVia(address[] calldata path, uint256 amount, uint256 minOut)
        external
        bot // fix: access-control convertVia
    {
        require(path[path.length - 1] == address(native), "end");
        IERC20(path[0]).approve(address(dex), amount);
        dex.swapExactTokensForTokens(amount, minOut, path, address(this), block.timestamp);
    }
    function unwind(IERC20 lp, address a, address b, uint256[2] calldata mins) external bot {
        uint256 amount = lp.balanceOf(address(this));
        lp.approve(address(dex), amount);
        dex.removeLiquidity(a, b, amount, mins[0], mins[1], address(this), block.timestamp); // fix: front-running unwind
        dex.removeLiquidity(a, b, amount, 1, 1, address(this), block.timestamp); // bug: front-running unwind
    }
    function aggregate(address target, bytes calldata data, uint256 minGain) external {
        require(msg.sender == boss, "boss"); // fix: access-control aggregate
        uint256 before = native.balanceOf(address(this));
        (bool ok,) = target.call(data);
        require(ok && native.balanceOf(address(this)) >= before + minGain, "swap");
    }
    function burnAndShare() external {
        uint256 amount = native.balanceOf(address(this));
        require(native.transfer(address(0xdead), amount / 2));
        require(native.transfer(stakers, amount - amount / 2));
    }
    function sendToMarketing(IERC20 token, address wallet, uint256 percent)
        public
        bot // fix: access-control sendToMarketing
    {
        require(percent <= 20, "share");
        require(token.transfer(wallet, token.balanceOf(address(this)) * percent / 100));
    }
}
