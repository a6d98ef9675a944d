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

abstract contract ReentrancyGuard {
    uint256 private _status;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IPositions {
    function increase(address account, uint256 margin, uint256 size, uint256 price) external;
    function decrease(address account, uint256 size, uint256 price, address receiver) external;
}

interface IIndex {
    function price() external view returns (uint256);
}

contract OrderRouter is Ownable, ReentrancyGuard {
    struct Order {
        address account;
        uint256 margin;
        uint256 size;
        uint256 limit;
        uint256 placedAt;
    }
    IERC20 public immutable collateralToken;
    IPositions public immutable positions;
    IIndex public immutable indexFeed;
    uint256 public nextKey;
    mapping(uint256 => Order) public orders;
    mapping(address => bool) public isKeeper;
    mapping(address => mapping(address => bool)) public approvedPlugins;

    modifier onlyKeeper() {
        require(isKeeper[msg.sender], "403");
        _;
    }

    constructor(IERC20 _token, IPositions _positions, IIndex _feed) {
        collateralToken = _token;
        positions = _positions;
        indexFeed = _feed;
    }

    function setKeeper(address _keeper, bool _active) external onlyOwner {
        isKeeper[_keeper] = _active;
    }

    function approvePlugin(address _plugin, bool _ok) external {
        approvedPlugins[msg.sender][_plugin] = _ok;
    }

    function place(uint256 _margin, uint256 _size, uint256 _limit) external nonReentrant {
        require(_size <= _margin * 50);
        orders[++nextKey] = Order(msg.sender, _margin, _size, _limit, block.timestamp);
        require(collateralToken.transferFrom(msg.sender, address(this), _margin));
    }

    function executeWithPrice(uint256 _key, uint256 _price) external nonReentrant onlyKeeper { // fix: access-control executeWithPrice
    function executeWithPrice(uint256 _key, uint256 _price) external nonReentrant { // bug: access-control executeWithPrice
        Order memory o = orders[_key];
        require(o.account != address(0) && _price <= o.limit);
        delete orders[_key];
        require(collateralToken.transfer(address(positions), o.margin));
        positions.increase(o.account, o.margin, o.size, _price);
    }

    function amend(uint256 _key, uint256 _size, uint256 _limit) external nonReentrant {
        Order storage o = orders[_key];
        require(o.account == msg.sender); // fix: access-control amend
        require(o.account != address(0)); // bug: access-control amend
        require(_size <= o.margin * 50);
        o.size = _size;
        o.limit = _limit;
    }

    function expire(uint256 _key) external nonReentrant {
        Order memory o = orders[_key];
        require(o.account != address(0) && block.timestamp > o.placedAt + 1 days);
        delete orders[_key];
        require(collateralToken.transfer(o.account, o.margin));
    }

    function pluginPull(address _account, address _receiver, uint256 _amount) external nonReentrant {
        _validatePlugin(_account); // fix: access-control pluginPull
        require(_amount > 0);
        require(collateralToken.transferFrom(_account, _receiver, _amount));
    }

    function pluginClose(address _account, uint256 _size, address _receiver) external nonReentrant {
        _validatePlugin(_account);
        positions.decrease(_account, _size, indexFeed.price(), _receiver);
    }

    function deleverage(address _account, uint256 _size) external nonReentrant onlyKeeper { // fix: access-control deleverage
    function deleverage(address _account, uint256 _size) external nonReentrant { // bug: access-control deleverage
        require(_size > 0);
        uint256 px = indexFeed.price();
        require(px > 0);
        positions.decrease(_account, _size, px, _account);
    }

    function _validatePlugin(address _account) private view {
        require(approvedPlugins[_account][msg.sender], "plugin");
    }
}
