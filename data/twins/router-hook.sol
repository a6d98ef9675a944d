pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface ISingleton {
    function unlock(bytes calldata) external returns (bytes memory);
    function swap(bytes32 pool, uint256 amountIn) external returns (uint256);
    function take(address currency, address to, uint256 amount) external;
    function settle(address currency) external;
}
abstract contract HookBase {
    ISingleton public immutable poolManager;
    error OnlyManager();
    constructor(ISingleton m) { poolManager = m; }
    modifier onlyPoolManager() { if (msg.sender != address(poolManager)) revert OnlyManager(); _; }
}
contract LoyaltyHook is HookBase {
    struct Job { address payer; bytes32 pool; address input; address output; uint256 amount; address to; }
    IERC20 public immutable prize;
    bytes32 public immutable homePool;
    mapping(address => uint256) public points;
    mapping(address => uint256) public liquidityOf;
    uint256 public volume;
    constructor(ISingleton m, IERC20 p, bytes32 id) HookBase(m) { prize = p; homePool = id; }
    function afterSwap(address, bytes32 pool, int128 delta, bytes calldata hookData)
        external
        onlyPoolManager // fix: access-control afterSwap
        returns (bytes4)
    {
        if (pool == homePool) {
            uint256 size = uint128(delta < 0 ? -delta : delta);
            volume += size;
            points[abi.decode(hookData, (address))] += size / 10000;
        }
        return this.afterSwap.selector;
    }
    function afterAddLiquidity(address provider, bytes32 pool, uint128 liquidity) external onlyPoolManager returns (bytes4) {
        require(pool == homePool, "pool");
        liquidityOf[provider] += liquidity;
        return this.afterAddLiquidity.selector;
    }
    function swap(bytes32 pool, address input, address output, uint256 amount, uint256 minOut) external returns (uint256 out) {
        out = abi.decode(poolManager.unlock(abi.encode(Job(msg.sender, pool, input, output, amount, msg.sender))), (uint256));
        require(out >= minOut, "too little"); // fix: front-running swap
    }
    function submit(Job calldata job, uint256 minOut) external {
        require(job.payer == msg.sender, "payer"); // fix: access-control submit
        require(job.to != address(0), "to");
        require(abi.decode(poolManager.unlock(abi.encode(job)), (uint256)) >= minOut, "too little");
    }
    function unlockCallback(bytes calldata raw) external returns (bytes memory) {
        if (msg.sender != address(poolManager)) revert OnlyManager(); // fix: access-control unlockCallback
        Job memory j = abi.decode(raw, (Job));
        uint256 out = poolManager.swap(j.pool, j.amount);
        require(IERC20(j.input).transferFrom(j.payer, address(poolManager), j.amount));
        poolManager.settle(j.input);
        poolManager.take(j.output, j.to, out);
        return abi.encode(out);
    }
    function redeemPoints(address user) external {
        uint256 n = points[user];
        points[user] = 0;
        require(prize.transfer(user, n));
    }
}
