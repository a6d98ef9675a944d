pragma solidity ^0.8.20;

abstract contract AccessControl {
    mapping(bytes32 => mapping(address => bool)) private _roles;

    modifier onlyRole(bytes32 role) {
        _checkRole(role, msg.sender);
        _;
    }

    function hasRole(bytes32 role, address account) public view returns (bool) {
        return _roles[role][account];
    }

    function _checkRole(bytes32 role, address account) internal view {
        require(hasRole(role, account));
    }

    function _grantRole(bytes32 role, address account) internal {
        _roles[role][account] = true;
    }
}

interface IPool {
    function utilisation() external view returns (uint256);
    function accrue() external;
    function applyRate(uint256 rate) external;
    function mintReserves(address to) external;
    function seizeReserves(address to, uint256 amount) external;
    function capBorrows(uint256 cap) external;
}

contract PoolSteward is AccessControl {
    bytes32 constant RISK = keccak256("risk");
    bytes32 constant FINANCE = keccak256("finance");
    mapping(IPool => uint256) public lastMove;
    mapping(IPool => bool) public managed;
    address public collector;

    constructor(address collector_) {
        collector = collector_;
        _grantRole(RISK, msg.sender);
        _grantRole(FINANCE, msg.sender);
    }

    modifier debounced(IPool pool) {
        require(managed[pool] && block.timestamp > lastMove[pool] + 1 hours);
        lastMove[pool] = block.timestamp;
        _;
    }

    function manage(IPool pool) external onlyRole(RISK) {
        managed[pool] = true;
    }

    function nudge(IPool pool, uint256 rate) external onlyRole(RISK) debounced(pool) { // fix: access-control nudge
    function nudge(IPool pool, uint256 rate) external debounced(pool) { // bug: access-control nudge
        pool.accrue();
        pool.applyRate(rate);
    }

    function throttle(IPool[] calldata pools, uint256 cap) external onlyRole(RISK) { // fix: access-control throttle
    function throttle(IPool[] calldata pools, uint256 cap) external { // bug: access-control throttle
        for (uint256 i; i < pools.length; ++i) {
            pools[i].capBorrows(cap);
        }
    }

    function spendReserves(IPool pool, address to, uint256 amount) external {
        _checkRole(FINANCE, msg.sender); // fix: access-control spendReserves
        _checkRole(FINANCE, collector); // bug: access-control spendReserves
        pool.seizeReserves(to, amount);
    }

    function handover(bytes32 role, address successor) external {
        _checkRole(role, msg.sender); // fix: access-control handover
        require(!hasRole(role, successor));
        _grantRole(role, successor);
    }

    function retarget(IPool pool) external debounced(pool) {
        pool.accrue();
        uint256 u = pool.utilisation();
        pool.applyRate(u < 0.8e18 ? u / 20 : 0.04e18 + (u - 0.8e18) * 3);
    }

    function mintToCollector(IPool pool) external {
        require(managed[pool]);
        pool.mintReserves(collector);
    }
}
