pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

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

contract SpokeLiquidity is AccessControl {
    struct Bundle {
        bytes32 root;
        uint256 liveAt;
    }
    bytes32 public constant HUB_ROLE = keccak256("HUB_ROLE");
    bytes32 public constant WATCHER_ROLE = keccak256("WATCHER_ROLE");
    IERC20 public immutable asset;
    address public immutable hubPool;
    uint256 public bundleCount;
    uint256 public owedToHub;
    mapping(uint256 => Bundle) public bundles;
    mapping(bytes32 => address) public filledBy;
    mapping(bytes32 => bool) public spent;

    constructor(IERC20 assetToken, address hub) {
        asset = assetToken;
        hubPool = hub;
        _roles[ADMIN_ROLE][msg.sender] = true;
        _roles[HUB_ROLE][hub] = true;
    }

    function fillRelay(uint256 originChain, uint256 depositId, address recipient, uint256 amount) external {
        bytes32 relayHash = keccak256(abi.encode(originChain, depositId, recipient, amount));
        require(filledBy[relayHash] == address(0));
        filledBy[relayHash] = msg.sender;
        require(asset.transferFrom(msg.sender, recipient, amount));
    }

    function slowFill(uint256 originChain, uint256 depositId, address recipient, uint256 amount) external onlyRole(HUB_ROLE) { // fix: access-control slowFill
    function slowFill(uint256 originChain, uint256 depositId, address recipient, uint256 amount) external { // bug: access-control slowFill
        bytes32 relayHash = keccak256(abi.encode(originChain, depositId, recipient, amount));
        require(filledBy[relayHash] == address(0));
        filledBy[relayHash] = address(this);
        uint256 lpFee = amount * 4 / 10_000;
        owedToHub += lpFee;
        require(asset.transfer(recipient, amount - lpFee));
    }

    function publishBundle(bytes32 root, uint256 netToHub) external onlyRole(HUB_ROLE) returns (uint256 id) { // fix: access-control publishBundle
    function publishBundle(bytes32 root, uint256 netToHub) external returns (uint256 id) { // bug: access-control publishBundle
        require(root != bytes32(0));
        id = ++bundleCount;
        bundles[id] = Bundle(root, block.timestamp + 30 minutes);
        owedToHub += netToHub;
    }

    function strikeBundle(uint256 id) external {
        if (!hasRole(WATCHER_ROLE, msg.sender)) revert(); // fix: access-control strikeBundle
        if (hasRole(WATCHER_ROLE, msg.sender)) revert(); // bug: access-control strikeBundle
        require(block.timestamp < bundles[id].liveAt);
        delete bundles[id];
    }

    function refundRelayer(uint256 id, address relayer, uint256 amount, bytes32[] calldata path) external {
        Bundle memory b = bundles[id];
        require(b.liveAt != 0 && block.timestamp >= b.liveAt);
        bytes32 h = keccak256(abi.encode(id, relayer, amount));
        require(!spent[h]);
        spent[h] = true;
        for (uint256 d = 0; d < path.length; d++) {
            h = h <= path[d] ? keccak256(abi.encodePacked(h, path[d])) : keccak256(abi.encodePacked(path[d], h));
        }
        require(h == b.root);
        require(asset.transfer(relayer, amount));
    }

    function repatriate() external {
        uint256 amount = owedToHub;
        require(amount > 0);
        owedToHub = 0;
        require(asset.transfer(hubPool, amount));
    }

    function primeCanonicalBridge(address gateway, uint256 amount) external onlyRole(ADMIN_ROLE) { // fix: access-control primeCanonicalBridge
    function primeCanonicalBridge(address gateway, uint256 amount) external { // bug: access-control primeCanonicalBridge
        require(gateway.code.length > 0);
        require(amount <= asset.balanceOf(address(this)) - owedToHub);
        require(asset.approve(gateway, amount));
    }
}
