pragma solidity ^0.8.20;

interface ICash {
    function mint(address, uint256) external;
    function burn(uint256) external;
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function balanceOf(address) external view returns (uint256);
    function totalSupply() external view returns (uint256);
}
interface IPool { function swap(address, bool, int256, uint160, bytes calldata) external returns (int256, int256); }
interface IOracle { function twap() external view returns (uint256); }

contract PegDefender {
    ICash public immutable cash;
    ICash public immutable reserve;
    IPool public immutable pool;
    IOracle public immutable oracle;
    address public immutable boardroom;
    address public immutable operator = msg.sender;
    uint256 public nextEpoch;

    constructor(ICash c, ICash r, IPool p, IOracle o, address b) { cash = c; reserve = r; pool = p; oracle = o; boardroom = b; }
    function _onlyOperator() internal view { require(msg.sender == operator, "operator"); }
    function allocateSeigniorage() external {
        require(block.timestamp >= nextEpoch, "epoch");
        nextEpoch = block.timestamp + 8 hours;
        uint256 price = oracle.twap();
        if (price <= 1.01e18) return;
        uint256 excess = price - 1e18 > 0.02e18 ? 0.02e18 : price - 1e18;
        cash.mint(boardroom, cash.totalSupply() * excess / 1e18);
    }
    function defend(uint128 spend, uint160 limit, uint256 minCash) external {
        _onlyOperator(); // fix: access-control defend
        (, int256 out) = pool.swap(address(this), true, int256(uint256(spend)), limit, "");
        require(uint256(-out) >= minCash, "slippage");
        cash.burn(uint256(-out));
    }
    function expand(uint128 amount, uint256 minReserve) external {
        _onlyOperator();
        cash.mint(address(this), amount);
        (int256 out,) = pool.swap(address(this), false, int256(uint256(amount)), type(uint160).max - 1, "");
        require(uint256(-out) >= minReserve, "slippage"); // fix: front-running expand
    }
    function swapCallback(int256 owedReserve, int256 owedCash, bytes calldata) external {
        require(msg.sender == address(pool), "pool"); // fix: access-control swapCallback
        if (owedReserve > 0) require(reserve.transfer(msg.sender, uint256(owedReserve)));
        if (owedCash > 0) require(cash.transfer(msg.sender, uint256(owedCash)));
    }
    function redeemAtFloor(uint256 amount, address to) external {
        require(cash.transferFrom(msg.sender, address(this), amount));
        cash.burn(amount);
        require(reserve.transfer(to, amount * 80 / 100));
    }
    function mintForIncentives(address farm, uint256 amount) external {
        _onlyOperator(); // fix: access-control mintForIncentives
        require(farm.code.length > 0, "farm");
        require(amount <= cash.totalSupply() / 100, "cap");
        cash.mint(farm, amount);
    }
    function burnIdle() external {
        cash.burn(cash.balanceOf(address(this)));
    }
}
