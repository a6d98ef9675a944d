pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

interface IPairFactory {
    function isPair(address pair) external view returns (bool);
}

interface IPair {
    function takeProtocolFees(address to) external returns (uint256);
    function spotTick() external view returns (int256);
}

contract PoolHookCenter is Ownable {
    struct PoolData {
        uint256 baseFee;
        uint256 volatility;
        uint256 lastSwap;
        uint256 liquidity;
        uint256 growth;
        int256 lastTick;
    }
    IPairFactory public immutable factory;
    IERC20 public immutable incentive;
    address public immutable positionManager;
    address public immutable collector;
    mapping(address => PoolData) public pools;
    mapping(address => mapping(address => uint256)) public liquidityOf;
    mapping(address => mapping(address => uint256)) public growthSeen;
    mapping(address => uint256) public owed;

    constructor(IPairFactory f, IERC20 i, address manager, address c) {
        factory = f;
        incentive = i;
        positionManager = manager;
        collector = c;
    }

    function afterCreate(address pair, uint256 baseFee, int256 tick) external {
        require(msg.sender == address(factory)); // fix: access-control afterCreate
        require(factory.isPair(pair) && baseFee <= 100_000);
        PoolData storage p = pools[pair];
        p.baseFee = baseFee;
        p.lastTick = tick;
        p.lastSwap = block.timestamp;
    }

    function afterSwap(address pair, int256 tick) external returns (uint256 fee) {
        require(factory.isPair(pair));
        require(msg.sender == pair); // fix: access-control afterSwap
        PoolData storage p = pools[pair];
        uint256 moved = uint256(tick > p.lastTick ? tick - p.lastTick : p.lastTick - tick);
        p.volatility = p.volatility / 2 + moved;
        p.lastTick = tick;
        p.lastSwap = block.timestamp;
        fee = p.baseFee + p.volatility * 10;
    }

    function afterModifyPosition(address pair, address provider, uint256 newLiquidity) external {
        require(msg.sender == positionManager); // fix: access-control afterModifyPosition
        PoolData storage p = pools[pair];
        _settle(pair, provider);
        p.liquidity = p.liquidity - liquidityOf[pair][provider] + newLiquidity;
        liquidityOf[pair][provider] = newLiquidity;
    }

    function _settle(address pair, address provider) internal {
        uint256 g = pools[pair].growth;
        owed[provider] += liquidityOf[pair][provider] * (g - growthSeen[pair][provider]) / 1e18;
        growthSeen[pair][provider] = g;
    }

    function incentivise(address pair, uint256 amount) external {
        require(pools[pair].liquidity > 0);
        require(incentive.transferFrom(msg.sender, address(this), amount));
        pools[pair].growth += amount * 1e18 / pools[pair].liquidity;
    }

    function payProvider(address pair, address provider) external {
        _settle(pair, provider);
        uint256 amount = owed[provider];
        owed[provider] = 0;
        require(incentive.transfer(provider, amount));
    }

    function decay(address pair) external {
        PoolData storage p = pools[pair];
        require(block.timestamp > p.lastSwap + 1 hours);
        p.volatility = 0;
    }

    function sweepPair(address pair) external returns (uint256) {
        require(factory.isPair(pair));
        return IPair(pair).takeProtocolFees(collector);
    }

    function overrideFees(address[] calldata pairs, uint256 baseFee) external onlyOwner { // fix: access-control overrideFees
    function overrideFees(address[] calldata pairs, uint256 baseFee) external { // bug: access-control overrideFees
        require(baseFee <= 100_000);
        for (uint256 i; i < pairs.length; ++i) {
            pools[pairs[i]].baseFee = baseFee;
        }
    }
}
