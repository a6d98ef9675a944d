pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IV2Pair {
    function token0() external view returns (address);
    function swap(uint256 a0, uint256 a1, address to, bytes calldata data) external;
}

contract SpreadRunner {
    address private immutable boss;
    address private immutable lender;
    IERC20 private immutable weth;
    address private activePool;
    mapping(address => bool) private workers;

    constructor(IERC20 w, address l, address worker) {
        boss = msg.sender;
        weth = w;
        lender = l;
        workers[worker] = true;
    }
    receive() external payable {}

    function run(address pool, uint256 out0, uint256 out1, uint256 minGain, bytes calldata plan) external {
        require(workers[msg.sender]);
        uint256 start = weth.balanceOf(address(this));
        activePool = pool;
        IV2Pair(pool).swap(out0, out1, address(this), plan);
        activePool = address(0);
        require(weth.balanceOf(address(this)) >= start + minGain);
    }

    function pancakeCall(address sender, uint256 a0, uint256 a1, bytes calldata data) external {
        require(sender == address(this));
        require(msg.sender == activePool); // fix: access-control pancakeCall
        (address next, address mid, uint256 out, uint256 repay) = abi.decode(data, (address, address, uint256, uint256));
        IERC20(mid).transfer(next, a0 + a1);
        _take(next, out);
        weth.transfer(msg.sender, repay);
    }

    function uniswapV3SwapCallback(int256 d0, int256 d1, bytes calldata data) external {
        (address pool, address tokenIn) = abi.decode(data, (address, address));
        require(msg.sender == pool);
        require(pool == activePool); // fix: access-control uniswapV3SwapCallback
        uint256 owed = d0 > 0 ? uint256(d0) : uint256(d1);
        IERC20(tokenIn).transfer(pool, owed);
    }

    function executeOperation(address asset, uint256 amount, uint256 premium, address initiator, bytes calldata params) external returns (bool) {
        require(msg.sender == lender);
        require(initiator == address(this)); // fix: access-control executeOperation
        (address pair, uint256 out) = abi.decode(params, (address, uint256));
        IERC20(asset).transfer(pair, amount);
        _take(pair, out);
        IERC20(asset).approve(lender, amount + premium);
        return true;
    }

    function algebraSwapCallback(int256 d0, int256 d1, bytes calldata) external {
        address pool = activePool;
        require(pool == msg.sender);
        weth.transfer(pool, uint256(d0 > 0 ? d0 : d1));
    }

    function prime(address[] calldata tokens, address router) external {
        require(workers[msg.sender] || msg.sender == boss); // fix: access-control prime
        for (uint256 i; i < tokens.length; ++i) {
            IERC20(tokens[i]).approve(router, type(uint256).max);
        }
    }

    function collect(IERC20 token) external {
        require(msg.sender == boss);
        token.transfer(boss, token.balanceOf(address(this)));
    }

    function flushEth() external {
        payable(boss).transfer(address(this).balance);
    }

    function _take(address pair, uint256 out) private {
        bool first = IV2Pair(pair).token0() == address(weth);
        IV2Pair(pair).swap(first ? out : 0, first ? 0 : out, address(this), "");
    }
}
