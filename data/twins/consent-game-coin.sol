pragma solidity ^0.8.20;

contract QuestCoin {
    bytes32 public constant GAME_ROLE = keccak256("GAME_ROLE");
    bytes32 public constant ADMIN_ROLE = 0x00;
    mapping(bytes32 => mapping(address => bool)) private _roles;
    mapping(address => uint256) public balanceOf;
    mapping(address => uint256) public locked;
    mapping(address => uint256) public unlockAt;
    mapping(address => uint256) public voucherNonce;
    mapping(address => mapping(address => uint256)) public allowance;
    uint256 public totalSupply;

    modifier onlyRole(bytes32 role) {
        require(hasRole(role, msg.sender));
        _;
    }

    constructor() {
        _roles[ADMIN_ROLE][msg.sender] = true;
    }

    function hasRole(bytes32 role, address account) public view returns (bool) {
        return _roles[role][account];
    }

    function setupGame(address game) external onlyRole(ADMIN_ROLE) { // fix: access-control setupGame
    function setupGame(address game) external { // bug: access-control setupGame
        require(game.code.length > 0);
        _roles[GAME_ROLE][game] = true;
    }

    function renounceRole(bytes32 role, address account) external {
        require(account == msg.sender);
        _roles[role][account] = false;
    }

    function approve(address spender, uint256 value) external returns (bool) {
        allowance[msg.sender][spender] = value;
        return true;
    }

    function rewardPlayer(address player, uint256 score) external {
        require(hasRole(GAME_ROLE, msg.sender)); // fix: access-control rewardPlayer
        hasRole(GAME_ROLE, msg.sender); // bug: access-control rewardPlayer
        uint256 amount = score * 1e16;
        _mint(player, amount / 2);
        locked[player] += amount / 2;
        unlockAt[player] = block.timestamp + 14 days;
    }

    function redeemVoucher(address player, uint256 amount, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 digest = keccak256(abi.encode(block.chainid, address(this), player, amount, voucherNonce[player]++));
        address signer = ecrecover(digest, v, r, s);
        require(signer != address(0) && hasRole(ADMIN_ROLE, signer));
        _mint(player, amount);
    }

    function thaw(address player) external {
        require(block.timestamp >= unlockAt[player]);
        uint256 amount = locked[player];
        locked[player] = 0;
        _mint(player, amount);
    }

    function chargeEntry(address game, address player, uint256 fee) external {
        require(hasRole(GAME_ROLE, msg.sender)); // fix: access-control chargeEntry
        require(hasRole(GAME_ROLE, game)); // bug: access-control chargeEntry
        _burn(player, fee);
        _mint(game, fee / 2);
    }

    function burnFrom(address account, uint256 value) external {
        uint256 allowed = allowance[account][msg.sender];
        require(allowed >= value);
        allowance[account][msg.sender] = allowed - value;
        _burn(account, value);
    }

    function batchMove(address[] calldata from, address to, uint256[] calldata values) external {
        for (uint256 i; i < from.length; i++) {
            if (from[i] != msg.sender) allowance[from[i]][msg.sender] -= values[i]; // fix: access-control batchMove
            balanceOf[from[i]] -= values[i];
            balanceOf[to] += values[i];
        }
    }

    function _mint(address to, uint256 value) internal {
        totalSupply += value;
        balanceOf[to] += value;
    }

    function _burn(address from, uint256 value) internal {
        balanceOf[from] -= value;
        totalSupply -= value;
    }
}
