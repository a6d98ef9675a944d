pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IAmm {
    function swap(address tokenIn, address tokenOut, uint256 amountIn, uint256 minOut, address to) external returns (uint256);
}

interface IBalancerVault {
    function flashLoan(address recipient, address[] calldata tokens, uint256[] calldata amounts, bytes calldata data) external;
}

interface IQuote {
    function fair(address tokenIn, address tokenOut, uint256 amountIn) external view returns (uint256);
}

contract GridTrader {
    struct Level { address tokenIn; address tokenOut; uint256 size; uint256 minOut; }
    address public master;
    address public keeper;
    IAmm public immutable amm;
    IBalancerVault public immutable lendingVault;
    IQuote public immutable quotes;
    bytes32 private pendingHash;
    Level[] public grid;

    modifier restricted() {
        require(msg.sender == master || msg.sender == keeper);
        _;
    }

    constructor(IAmm _amm, IBalancerVault _vault, IQuote _quotes) {
        master = msg.sender;
        amm = _amm;
        lendingVault = _vault;
        quotes = _quotes;
    }

    function setup(address _master, address _keeper) external {
        require(msg.sender == master); // fix: access-control setup
        require(master != address(0)); // bug: access-control setup
        master = _master;
        keeper = _keeper;
    }

    function addLevel(Level calldata lv) external restricted {
        grid.push(lv);
    }

    function hitLevel(uint256 i) external {
        Level memory lv = grid[i];
        require(lv.size > 0);
        grid[i].size = 0;
        _trade(lv.tokenIn, lv.tokenOut, lv.size, lv.minOut);
    }

    function mirror(address tokenIn, address tokenOut, uint256 bps, uint256 minOut) external restricted { // fix: access-control mirror
    function mirror(address tokenIn, address tokenOut, uint256 bps, uint256 minOut) external { // bug: access-control mirror
        require(bps <= 10000);
        uint256 size = IERC20(tokenIn).balanceOf(address(this)) * bps / 10000;
        _trade(tokenIn, tokenOut, size, minOut);
    }

    function borrowAndRun(address[] calldata tokens, uint256[] calldata amounts, bytes calldata steps) external restricted {
        pendingHash = keccak256(steps);
        lendingVault.flashLoan(address(this), tokens, amounts, steps);
    }

    function receiveFlashLoan(address[] calldata tokens, uint256[] calldata amounts, uint256[] calldata fees, bytes calldata steps) external {
        require(msg.sender == address(lendingVault));
        require(keccak256(steps) == pendingHash); // fix: access-control receiveFlashLoan
        delete pendingHash;
        _runSteps(steps);
        IERC20(tokens[0]).transfer(msg.sender, amounts[0] + fees[0]);
    }

    function DPPFlashLoanCall(address sender, uint256 baseAmount, uint256, bytes calldata data) external {
        require(keccak256(data) == pendingHash && msg.sender == address(amm)); // fix: access-control DPPFlashLoanCall
        require(sender == address(this));
        delete pendingHash;
        (address base, bytes memory steps) = abi.decode(data, (address, bytes));
        _runSteps(steps);
        IERC20(base).transfer(msg.sender, baseAmount);
    }

    function tradeForCaller(address tokenIn, address tokenOut, uint256 size) external {
        uint256 minOut = quotes.fair(tokenIn, tokenOut, size) * 995 / 1000;
        require(IERC20(tokenIn).transferFrom(msg.sender, address(this), size));
        IERC20(tokenIn).approve(address(amm), size);
        amm.swap(tokenIn, tokenOut, size, minOut, msg.sender);
    }

    function takeProfit(address token, address to) external restricted { // fix: access-control takeProfit
    function takeProfit(address token, address to) external { // bug: access-control takeProfit
        uint256 bal = IERC20(token).balanceOf(address(this));
        if (bal > 1) IERC20(token).transfer(to, bal - 1);
    }

    function _runSteps(bytes memory steps) private {
        Level[] memory legs = abi.decode(steps, (Level[]));
        for (uint256 i; i < legs.length; i++) {
            _trade(legs[i].tokenIn, legs[i].tokenOut, legs[i].size, legs[i].minOut);
        }
    }

    function _trade(address a, address b, uint256 size, uint256 minOut) private {
        IERC20(a).approve(address(amm), size);
        amm.swap(a, b, size, minOut, address(this));
    }
}
