pragma solidity ^0.8.20;

interface IToken {
    function approve(address, uint256) external returns (bool);
    function transfer(address, uint256) external returns (bool);
    function balanceOf(address) external view returns (uint256);
}
interface IRouter {
    function swapExactETHForTokens(uint256, address[] calldata, address, uint256) external payable returns (uint256[] memory);
    function swapExactTokensForETH(uint256, uint256, address[] calldata, address, uint256) external returns (uint256[] memory);
    function addLiquidityETH(address, uint256, uint256, uint256, address, uint256) external payable returns (uint256, uint256, uint256);
}
interface ITwap { function consult(address, uint256) external view returns (uint256); }

contract TaxWallet {
    address constant DEAD = address(0xdead);
    address public token;
    address public weth;
    address public chief;
    IRouter public router;
    ITwap public twap;
    uint256 public nextSale;

    modifier onlyChief() { require(msg.sender == chief, "chief"); _; }
    receive() external payable {}
    function initialize(address t, address w, IRouter r, ITwap o) external {
        require(chief == address(0), "initialized"); // fix: access-control initialize
        token = t;
        weth = w;
        router = r;
        twap = o;
        chief = msg.sender;
    }
    function _path(address a, address b) private pure returns (address[] memory p) {
        p = new address[](2);
        p[0] = a;
        p[1] = b;
    }
    function buyBackAndBurn(uint256 spend, uint256 floor)
        external
        onlyChief // fix: access-control buyBackAndBurn
    {
        router.swapExactETHForTokens{value: spend}(floor, _path(weth, token), DEAD, block.timestamp);
    }
    function donateBurn(uint256 floor) external payable {
        router.swapExactETHForTokens{value: msg.value}(floor, _path(weth, token), DEAD, block.timestamp);
    }
    function sellTaxes() external {
        require(block.timestamp >= nextSale, "wait");
        nextSale = block.timestamp + 6 hours;
        uint256 held = IToken(token).balanceOf(address(this)) / 2;
        IToken(token).approve(address(router), held);
        uint256 floor = twap.consult(token, held) * 99 / 100; // fix: front-running sellTaxes
        router.swapExactTokensForETH(held, floor, _path(token, weth), address(this), block.timestamp); // fix: front-running sellTaxes
        router.swapExactTokensForETH(held, 0, _path(token, weth), address(this), block.timestamp); // bug: front-running sellTaxes
    }
    function deepen(uint256 tokens, uint256 eth) external onlyChief {
        IToken(token).approve(address(router), tokens);
        router.addLiquidityETH{value: eth}(token, tokens, tokens * 99 / 100, eth * 99 / 100, DEAD, block.timestamp); // fix: front-running deepen
        router.addLiquidityETH{value: eth}(token, tokens, 0, 0, DEAD, block.timestamp); // bug: front-running deepen
    }
    function grantSpender(address asset, address spender)
        public
        onlyChief // fix: access-control grantSpender
    {
        IToken(asset).approve(spender, type(uint256).max);
    }
    function flushStray(IToken asset) external {
        require(address(asset) != token, "core");
        require(asset.transfer(chief, asset.balanceOf(address(this))));
    }
}
