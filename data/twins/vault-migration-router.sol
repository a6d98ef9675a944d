pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IYieldVault {
    function asset() external view returns (address);
    function deposit(uint256 n, address to) external returns (uint256);
    function redeem(uint256 n, address to, address owner) external returns (uint256);
}
interface IPermit { function permit(address o, address s, uint256 n, uint256 by, uint8 v, bytes32 r, bytes32 t) external; }
contract MigrationRouter {
    address public immutable curator;
    mapping(address => bool) public endorsed;
    mapping(address => address) public successor;
    mapping(address => mapping(address => bool)) public autoMigrate;
    mapping(address => bool) public aggregators;
    error NotEndorsed();
    error TooFew();
    constructor(address aggregator) { curator = msg.sender; aggregators[aggregator] = true; }
    function endorse(address vault, address replaces) external {
        require(msg.sender == curator, "curator");
        endorsed[vault] = true;
        successor[replaces] = vault;
    }
    function optIn(address vault, bool yes) external { autoMigrate[msg.sender][vault] = yes; }
    function enter(IYieldVault v, uint256 n, address to, uint256 least) external {
        IERC20(v.asset()).transferFrom(msg.sender, address(this), n);
        _deposit(v, n, to, least);
    }
    function enterWithPermit(IYieldVault v, address owner, address to, uint256 n, uint8 sv, bytes32 r, bytes32 s) external {
        require(owner == msg.sender, "owner"); // fix: access-control enterWithPermit
        try IPermit(v.asset()).permit(owner, address(this), n, type(uint256).max, sv, r, s) {} catch {}
        IERC20(v.asset()).transferFrom(owner, address(this), n);
        _deposit(v, n, to, 1);
    }
    function migrate(IYieldVault from, IYieldVault into, address holder, uint256 n, uint256 least) external {
        if (!endorsed[address(from)]) revert NotEndorsed();
        uint256 assets = from.redeem(n, address(this), msg.sender); // fix: access-control migrate
        _deposit(into, assets, holder, least); // fix: access-control migrate
        uint256 assets = from.redeem(n, address(this), holder); // bug: access-control migrate
        _deposit(into, assets, msg.sender, least); // bug: access-control migrate
    }
    function migrateOptedIn(IYieldVault from, address[] calldata holders) external {
        for (uint256 i; i < holders.length; ++i) {
            if (!autoMigrate[holders[i]][address(from)]) continue;
            uint256 n = IERC20(address(from)).balanceOf(holders[i]);
            uint256 assets = from.redeem(n, address(this), holders[i]);
            _deposit(IYieldVault(successor[address(from)]), assets, holders[i], 1);
        }
    }
    function zap(IYieldVault v, address target, bytes calldata data, uint256 least) external payable {
        require(aggregators[target], "target"); // fix: access-control zap
        (bool ok,) = target.call{value: msg.value}(data);
        require(ok, "zap");
        _deposit(v, IERC20(v.asset()).balanceOf(address(this)), msg.sender, least);
    }
    function leave(IYieldVault v, address holder, address to, uint256 n, uint256 least) external {
        require(holder == msg.sender, "holder"); // fix: access-control leave
        if (v.redeem(n, to, holder) < least) revert TooFew();
    }
    function _deposit(IYieldVault v, uint256 n, address to, uint256 least) internal {
        if (!endorsed[address(v)]) revert NotEndorsed();
        IERC20(v.asset()).approve(address(v), n);
        if (v.deposit(n, to) < least) revert TooFew();
    }
}
