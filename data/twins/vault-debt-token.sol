pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
}

interface IController {
    function isMarket(address m) external view returns (bool);
    function pool() external view returns (address);
    function solvent(address who) external view returns (bool);
}
contract ScaledReceipt {
    IController public controller;
    IERC20 public underlying;
    uint256 public index;
    uint256 public scaledSupply;
    uint256 public reserves;
    address public collector;
    mapping(address => uint256) internal _scaled;
    error CallerNotPool();
    event Moved(address indexed from, address indexed to, uint256 scaled);
    modifier onlyPool() {
        if (_msgSender() != controller.pool()) revert CallerNotPool();
        _;
    }
    function init(IController c, IERC20 u, address fees) external {
        require(index == 0, "initialised");
        (controller, underlying, collector, index) = (c, u, fees, 1e27);
    }
    function mintScaled(address onBehalfOf, uint256 amount, uint256 newIndex) external onlyPool returns (bool first) {
        first = _scaled[onBehalfOf] == 0;
        index = newIndex;
        uint256 s = amount * 1e27 / newIndex;
        _scaled[onBehalfOf] += s;
        scaledSupply += s;
    }
    function burnScaled(address user, address receiver, uint256 amount)
        external
        onlyPool // fix: access-control burnScaled
    {
        uint256 s = (amount * 1e27 + index - 1) / index;
        _scaled[user] -= s;
        scaledSupply -= s;
        require(underlying.transfer(receiver, amount));
    }
    function seize(address borrower, address liquidator, uint256 s) external {
        require(controller.isMarket(_msgSender()), "market"); // fix: access-control seize
        require(controller.isMarket(address(this)), "market"); // bug: access-control seize
        require(borrower != liquidator, "self");
        uint256 cut = s * 28 / 1000;
        _move(borrower, collector, cut);
        _move(borrower, liquidator, s - cut);
    }
    function releaseUnderlying(address target, uint256 amount)
        external
        onlyPool // fix: access-control releaseUnderlying
        returns (uint256)
    {
        require(underlying.transfer(target, amount));
        return amount;
    }
    function transfer(address to, uint256 amount) external returns (bool) {
        _move(_msgSender(), to, amount * 1e27 / index);
        require(controller.solvent(_msgSender()), "health");
        return true;
    }
    function accrueReserves(uint256 interest, uint256 factor) external {
        if (_msgSender() != controller.pool()) revert CallerNotPool(); // fix: access-control accrueReserves
        uint256 kept = interest * factor / 1e4;
        reserves += kept;
        index += (interest - kept) * 1e27 / scaledSupply;
    }
    function payReserves() external {
        uint256 r = reserves;
        reserves = 0;
        require(underlying.transfer(collector, r));
    }
    function _move(address from, address to, uint256 s) internal {
        _scaled[from] -= s;
        _scaled[to] += s;
        emit Moved(from, to, s);
    }
    function _msgSender() internal view returns (address) { return msg.sender; }
}
