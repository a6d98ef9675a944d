pragma solidity ^0.8.20;

abstract contract AccessControl {
    bytes32 public constant ADMIN_ROLE = 0x00;
    mapping(bytes32 => mapping(address => bool)) internal _roles;

    modifier onlyRole(bytes32 role) {
        _checkRole(role);
        _;
    }

    function hasRole(bytes32 role, address account) public view returns (bool) {
        return _roles[role][account];
    }

    function _checkRole(bytes32 role) internal view {
        require(hasRole(role, msg.sender));
    }

    function grantRole(bytes32 role, address account) external onlyRole(ADMIN_ROLE) {
        _roles[role][account] = true;
    }
}

interface IFeed {
    function latestAnswer() external view returns (int256);
}

contract OracleHub is AccessControl {
    struct Quote {
        uint256 price;
        uint256 updatedAt;
        uint256 cumulative;
    }
    bytes32 public constant REPORTER = keccak256("REPORTER");
    bytes32 public constant GUARDIAN = keccak256("GUARDIAN");
    mapping(address => Quote) public quotes;
    mapping(address => IFeed) public feeds;
    mapping(address => bool) public frozen;
    address public immutable signer;

    constructor(address attestor) {
        signer = attestor;
        _roles[ADMIN_ROLE][msg.sender] = true;
    }

    function _store(address asset, uint256 price) internal {
        require(price != 0 && !frozen[asset]);
        Quote storage q = quotes[asset];
        q.cumulative += q.price * (block.timestamp - q.updatedAt);
        q.price = price;
        q.updatedAt = block.timestamp;
    }

    function postPrices(address[] calldata assets, uint256[] calldata values) external onlyRole(REPORTER) { // fix: access-control postPrices
    function postPrices(address[] calldata assets, uint256[] calldata values) external { // bug: access-control postPrices
        require(assets.length == values.length);
        for (uint256 i = 0; i < assets.length; i++) {
            uint256 old = quotes[assets[i]].price;
            require(old == 0 || (values[i] < old * 2 && values[i] > old / 2));
            _store(assets[i], values[i]);
        }
    }

    function postSigned(address asset, uint256 price, uint256 stamp, uint8 v, bytes32 r, bytes32 s) external {
        require(stamp > quotes[asset].updatedAt && stamp <= block.timestamp);
        require(block.timestamp - stamp < 60);
        bytes32 digest = keccak256(abi.encode(block.chainid, address(this), asset, price, stamp));
        address recovered = ecrecover(digest, v, r, s);
        require(recovered != address(0) && recovered == signer);
        _store(asset, price);
    }

    function refresh(address asset) external {
        int256 answer = feeds[asset].latestAnswer();
        require(answer > 0);
        _store(asset, uint256(answer) * 1e10);
    }

    function attachFeed(address asset, IFeed feed) external onlyRole(ADMIN_ROLE) { // fix: access-control attachFeed
    function attachFeed(address asset, IFeed feed) external { // bug: access-control attachFeed
        require(address(feeds[asset]) == address(0));
        require(feed.latestAnswer() > 0);
        feeds[asset] = feed;
    }

    function freeze(address asset) external {
        _checkRole(GUARDIAN); // fix: access-control freeze
        hasRole(GUARDIAN, msg.sender); // bug: access-control freeze
        require(quotes[asset].updatedAt != 0);
        frozen[asset] = true;
    }

    function thaw(address asset, uint256 restartPrice) external onlyRole(GUARDIAN) { // fix: access-control thaw
    function thaw(address asset, uint256 restartPrice) external { // bug: access-control thaw
        require(frozen[asset]);
        frozen[asset] = false;
        _store(asset, restartPrice);
    }

    function checkpoint(address asset) external {
        Quote storage q = quotes[asset];
        require(address(feeds[asset]) != address(0));
        int256 answer = feeds[asset].latestAnswer();
        if (answer > 0 && uint256(answer) * 1e10 != q.price) {
            _store(asset, uint256(answer) * 1e10);
        }
    }
}
