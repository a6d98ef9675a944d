pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IOldPool { function burnFor(uint256 shares, uint256 min0, uint256 min1) external returns (uint256, uint256); }
interface INewPool {
    function add(uint256[2] calldata amounts, uint256 minMint, address to) external returns (uint256);
    function preview(uint256[2] calldata amounts) external view returns (uint256);
    function removeOne(uint256 shares, uint256 coin, uint256 minOut, address to) external returns (uint256);
}
contract ReserveMigrator {
    IERC20[2] public coins;
    IOldPool public immutable legacy;
    INewPool public immutable next;
    mapping(bytes32 => mapping(address => bool)) public hasRole;
    mapping(address => bool) public approvedPool;
    bytes32 constant ADMIN = keccak256("admin");
    bytes32 constant OPS = keccak256("ops");
    constructor(IERC20[2] memory c, IOldPool o, INewPool n) { coins = c; legacy = o; next = n; hasRole[ADMIN][msg.sender] = true; }
    modifier role(bytes32 r) { require(hasRole[r][msg.sender], "role"); _; }
    function grant(bytes32 r, address who) external role(ADMIN) { hasRole[r][who] = true; }
    function approvePool(address p) external role(ADMIN) { approvedPool[p] = true; }
    function _add(INewPool p, uint256[2] memory amounts, uint256 minMint, address to) internal returns (uint256) {
        for (uint256 i; i < 2; i++) coins[i].approve(address(p), amounts[i]);
        return p.add(amounts, minMint, to);
    }
    function migrate(address holder, uint256 shares, uint256[3] calldata mins) external {
        require(IERC20(address(legacy)).transferFrom(msg.sender, address(this), shares)); // fix: access-control migrate
        require(IERC20(address(legacy)).transferFrom(holder, address(this), shares)); // bug: access-control migrate
        (uint256 a, uint256 b) = legacy.burnFor(shares, mins[0], mins[1]);
        _add(next, [a, b], mins[2], msg.sender);
    }
    function deployReserves(uint256 minMint) external role(OPS) {
        uint256[2] memory amounts = [coins[0].balanceOf(address(this)), coins[1].balanceOf(address(this))];
        _add(next, amounts, minMint, address(this)); // fix: front-running deployReserves
        _add(next, amounts, next.preview(amounts) * 995 / 1000, address(this)); // bug: front-running deployReserves
    }
    function recall(uint256 shares, uint256 coin, uint256 minOut) external role(OPS) returns (uint256) {
        return next.removeOne(shares, coin, minOut, address(this)); // fix: front-running recall
        return next.removeOne(shares, coin, 0, address(this)); // bug: front-running recall
    }
    function seed(INewPool pool, uint256[2] calldata amounts, uint256 minMint)
        external
        role(OPS) // fix: access-control seed
    {
        require(address(pool).code.length > 0, "pool");
        _add(pool, amounts, minMint, address(this));
    }
    function contribute(INewPool pool, uint256[2] calldata amounts, uint256 minMint, address to) external {
        require(approvedPool[address(pool)], "pool");
        for (uint256 i; i < 2; i++) require(coins[i].transferFrom(msg.sender, address(this), amounts[i]));
        _add(pool, amounts, minMint, to);
    }
}
