pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
}

interface IPoolVault {
    struct Single { bytes32 poolId; uint8 kind; address assetIn; address assetOut; uint256 amount; bytes userData; }
    struct Funds { address sender; bool fromInternal; address recipient; bool toInternal; }
    struct Exit { address[] assets; uint256[] minAmountsOut; bytes userData; bool toInternal; }
    function swap(Single calldata s, Funds calldata f, uint256 limit, uint256 deadline) external returns (uint256);
    function exitPool(bytes32 id, address sender, address recipient, Exit calldata r) external;
}
interface IPrices { function convert(address a, address b, uint256 n) external view returns (uint256); }
interface IAuthority { function canCall(address who, bytes4 sig) external view returns (bool); }
contract WeightedRebalancer {
    IPoolVault immutable dex;
    IPrices immutable prices;
    IAuthority immutable authority;
    address immutable bpt;
    bytes32 immutable poolId;
    address[] public basket;
    mapping(address => uint256) public lent;
    modifier requiresAuth() { require(authority.canCall(msg.sender, msg.sig), "UNAUTHORIZED"); _; }
    constructor(IPoolVault d, IPrices p, IAuthority a, address b, bytes32 id, address[] memory t) {
        dex = d; prices = p; authority = a; bpt = b; poolId = id; basket = t;
    }
    function rebalance(uint256 i, uint256 j, uint256 n) external requiresAuth returns (uint256 out) {
        uint256 limit;
        limit = prices.convert(basket[i], basket[j], n) * 997 / 1000; // fix: front-running rebalance
        out = _trade(basket[i], basket[j], n, limit);
    }
    function enter(uint256 i, uint256 n, uint256 minBpt) external requiresAuth {
        _trade(basket[i], bpt, n, minBpt);
    }
    function leave(uint256 n, uint256[] calldata floors) external requiresAuth {
        uint256[] memory mins = new uint256[](basket.length);
        for (uint256 k; k < mins.length; ++k) mins[k] = floors[k]; // fix: front-running leave
        dex.exitPool(poolId, address(this), address(this), IPoolVault.Exit(basket, mins, abi.encode(1, n), false));
    }
    function allocate(address[] calldata adapters, uint256[] calldata amounts)
        external
        requiresAuth // fix: access-control allocate
    {
        for (uint256 k; k < adapters.length; ++k) {
            lent[adapters[k]] += amounts[k];
            require(IERC20(basket[0]).transfer(adapters[k], amounts[k]));
        }
    }
    function giveBack(uint256 n) external {
        require(IERC20(basket[0]).transferFrom(msg.sender, address(this), n));
        lent[msg.sender] -= n;
    }
    function runModule(address module, bytes calldata data)
        external
        requiresAuth // fix: access-control runModule
        returns (bytes memory result)
    {
        bool ok;
        (ok, result) = module.delegatecall(data);
        require(ok, "MODULE");
    }
    function _trade(address a, address b, uint256 n, uint256 limit) internal returns (uint256) {
        IERC20(a).approve(address(dex), n);
        IPoolVault.Funds memory f = IPoolVault.Funds(address(this), false, address(this), false);
        return dex.swap(IPoolVault.Single(poolId, 0, a, b, n, ""), f, limit, block.timestamp);
    }
}
