pragma solidity ^0.8.20;

abstract contract Ownable {
    address public owner = msg.sender;
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

interface IRouter02 {
    function WETH() external view returns (address);
    function swapExactTokensForETHSupportingFeeOnTransferTokens(uint256 amountIn, uint256 minOut, address[] calldata path, address to, uint256 deadline) external;
    function swapExactETHForTokensSupportingFeeOnTransferTokens(uint256 minOut, address[] calldata path, address to, uint256 deadline) external payable;
    function addLiquidityETH(address token, uint256 desired, uint256 tokenMin, uint256 ethMin, address to, uint256 deadline) external payable;
}

interface ITwap {
    function ethPerToken() external view returns (uint256);
}

contract EmberToken is Ownable {
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    uint256 public totalSupply = 1e27;
    IRouter02 public router;
    ITwap public twap;
    address public pair;
    uint256 public threshold = 1e23;
    bool private swapping;
    modifier lockTheSwap() {
        swapping = true;
        _;
        swapping = false;
    }
    constructor(IRouter02 _router, ITwap _twap, address _pair) {
        (router, twap, pair) = (_router, _twap, _pair);
        balanceOf[msg.sender] = totalSupply;
        allowance[address(this)][address(_router)] = type(uint256).max;
    }
    receive() external payable {}
    function _path(address a, address b) private pure returns (address[] memory p) {
        p = new address[](2);
        p[0] = a;
        p[1] = b;
    }
    function _move(address from, address to, uint256 amount) private {
        uint256 held = balanceOf[from];
        require(held >= amount);
        uint256 tax = !swapping && (from == pair || to == pair) ? amount / 25 : 0;
        unchecked {
            balanceOf[from] = held - amount;
            balanceOf[to] += amount - tax;
            balanceOf[address(this)] += tax;
        }
    }
    function _swapBack() private lockTheSwap {
        uint256 amount = balanceOf[address(this)] / 2;
        uint256 minEth = amount * twap.ethPerToken() / 1e18 * 95 / 100; // fix: front-running transfer
        uint256 minEth = 0; // bug: front-running transfer
        router.swapExactTokensForETHSupportingFeeOnTransferTokens(amount, minEth, _path(address(this), router.WETH()), address(this), block.timestamp);
    }
    function transfer(address to, uint256 amount) external returns (bool) {
        _move(msg.sender, to, amount);
        if (!swapping && msg.sender != pair && to != pair && balanceOf[address(this)] >= threshold) _swapBack();
        return true;
    }
    function approve(address spender, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }
    function transferFrom(address from, address to, uint256 amount) external returns (bool) {
        allowance[from][msg.sender] -= amount;
        _move(from, to, amount);
        return true;
    }
    function liquify(uint256 tokens) external onlyOwner lockTheSwap {
        uint256 eth = tokens * twap.ethPerToken() / 1e18;
        router.addLiquidityETH{value: eth}(address(this), tokens, tokens * 97 / 100, eth * 97 / 100, owner, block.timestamp); // fix: front-running liquify
        router.addLiquidityETH{value: eth}(address(this), tokens, 0, 0, owner, block.timestamp); // bug: front-running liquify
    }
    function buyBack(uint256 eth, uint256 expected) external onlyOwner lockTheSwap {
        uint256 prior = balanceOf[address(0xdead)];
        router.swapExactETHForTokensSupportingFeeOnTransferTokens{value: eth}(0, _path(router.WETH(), address(this)), address(0xdead), block.timestamp);
        require(balanceOf[address(0xdead)] - prior >= expected);
    }
    function buyTaxFree(uint256 minTokens) external payable lockTheSwap { // fix: front-running buyTaxFree
    function buyTaxFree() external payable lockTheSwap { // bug: front-running buyTaxFree
        require(msg.value >= 0.1 ether);
        address[] memory path = _path(router.WETH(), address(this));
        router.swapExactETHForTokensSupportingFeeOnTransferTokens{value: msg.value}(minTokens, path, msg.sender, block.timestamp + 300); // fix: front-running buyTaxFree
        router.swapExactETHForTokensSupportingFeeOnTransferTokens{value: msg.value}(0, path, msg.sender, block.timestamp + 300); // bug: front-running buyTaxFree
    }
    function burn(uint256 amount) external {
        require(balanceOf[msg.sender] >= amount); // fix: arithmetic burn
        require(totalSupply >= amount); // bug: arithmetic burn
        unchecked {
            balanceOf[msg.sender] -= amount;
            totalSupply -= amount;
        }
    }
    function airdrop(address[] calldata list, uint256 each) external {
        for (uint256 i; i < list.length; i++) _move(msg.sender, list[i], each);
    }
}
