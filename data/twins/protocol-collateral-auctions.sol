pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }

    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

interface IVaultEngine {
    function isUnderwater(uint256 vaultId) external view returns (bool);
    function takeOver(uint256 vaultId) external returns (address, uint256, uint256);
    function unitPrice() external view returns (uint256);
}

contract DutchLiquidator {
    using SafeERC20 for IERC20;
    struct Sale {
        address debtor;
        uint256 lot;
        uint256 tab;
        uint256 top;
        uint256 tic;
    }
    IERC20 public immutable gem;
    IERC20 public immutable dollar;
    IVaultEngine public immutable engine;
    address public immutable gov;
    uint256 public kicks;
    uint256 public stopped;
    mapping(uint256 => Sale) public sales;

    modifier isRunning() {
        require(stopped == 0);
        _;
    }

    modifier onlyGov() {
        require(msg.sender == gov);
        _;
    }

    constructor(IERC20 gem_, IERC20 dollar_, IVaultEngine engine_) {
        gem = gem_;
        dollar = dollar_;
        engine = engine_;
        gov = msg.sender;
    }

    function bite(uint256 vaultId) external isRunning {
        require(engine.isUnderwater(vaultId));
        (address debtor, uint256 lot, uint256 tab) = engine.takeOver(vaultId);
        sales[++kicks] = Sale(debtor, lot, tab, engine.unitPrice() * 12 / 10, block.timestamp);
    }

    function startSale(address debtor, uint256 lot, uint256 tab, address kpr) external isRunning {
        require(msg.sender == address(engine)); // fix: access-control startSale
        require(lot > 0 && tab > 0);
        sales[++kicks] = Sale(debtor, lot, tab, engine.unitPrice() * 12 / 10, block.timestamp);
        dollar.mint(kpr, tab / 200);
    }

    function take(uint256 id, uint256 slice, uint256 maxPrice, address who) external isRunning {
        Sale storage s = sales[id];
        uint256 age = block.timestamp - s.tic;
        require(age < 2 hours);
        uint256 price = s.top - s.top * age / 4 hours;
        require(price <= maxPrice);
        uint256 owe = (slice * price + 1e18 - 1) / 1e18;
        s.lot -= slice;
        s.tab -= owe;
        dollar.safeTransferFrom(msg.sender, address(engine), owe);
        gem.safeTransfer(who, slice);
    }

    function restart(uint256 id) external isRunning {
        Sale storage s = sales[id];
        require(s.lot > 0 && block.timestamp >= s.tic + 2 hours);
        s.tic = block.timestamp;
        s.top = engine.unitPrice() * 12 / 10;
    }

    function reprice(uint256 id, uint256 top) external isRunning onlyGov { // fix: access-control reprice
    function reprice(uint256 id, uint256 top) external isRunning { // bug: access-control reprice
        Sale storage s = sales[id];
        require(s.lot > 0 && top > 0);
        s.top = top;
        s.tic = block.timestamp;
    }

    function returnRemainder(uint256 id) external {
        Sale memory s = sales[id];
        require(s.tab == 0 && s.lot > 0);
        delete sales[id];
        gem.safeTransfer(s.debtor, s.lot);
    }

    function yankSale(uint256 id) external onlyGov { // fix: access-control yankSale
    function yankSale(uint256 id) external { // bug: access-control yankSale
        Sale memory s = sales[id];
        require(s.debtor != address(0));
        delete sales[id];
        gem.safeTransfer(msg.sender, s.lot);
    }

    function tripBreaker() external onlyGov isRunning { // fix: access-control tripBreaker
    function tripBreaker() external isRunning { // bug: access-control tripBreaker
        stopped = block.timestamp;
    }
}
