pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function mint(address to, uint256 amount) external;
    function burn(uint256 amount) external;
}

interface IOldStake {
    function stakeOf(address user) external view returns (uint256 amount, uint256 since);
    function release(address user, address to) external returns (uint256);
}

contract StakeV3 {
    struct Pos { uint256 amount; uint256 since; uint256 earned; }
    IERC20 public token;
    address public governance;
    uint256 public apr;
    uint8 private _version;
    mapping(address => Pos) public positions;
    mapping(address => bool) public legacyPools;

    modifier initializer() {
        require(_version == 0);
        _version = 1;
        _;
    }

    constructor() {
        _version = type(uint8).max;
    }

    function initialize(IERC20 token_, address governance_) external initializer {
        token = token_;
        governance = governance_;
        apr = 1200;
    }

    function initializeV2(address governance_, address legacy_, uint256 apr_) external {
        require(msg.sender == governance && _version == 1); // fix: access-control initializeV2
        require(_version >= 1); // bug: access-control initializeV2
        _version = 2;
        governance = governance_;
        legacyPools[legacy_] = true;
        apr = apr_;
    }

    function stake(address user, uint256 amount) external {
        require(token.transferFrom(msg.sender, address(this), amount));
        _accrue(user).amount += amount;
    }

    function migrateStake(IOldStake oldPool) external {
        require(legacyPools[address(oldPool)]); // fix: access-control migrateStake
        (uint256 amount, uint256 since) = oldPool.stakeOf(msg.sender);
        require(amount > 0);
        Pos storage p = _accrue(msg.sender);
        p.amount += amount;
        p.earned += amount * apr * (block.timestamp - since) / 365 days / 10000;
        oldPool.release(msg.sender, address(this));
    }

    function migrateUser(IOldStake oldPool, address user, address newWallet) external {
        require(legacyPools[address(oldPool)]);
        require(user == msg.sender || governance == msg.sender); // fix: access-control migrateUser
        uint256 amount = oldPool.release(user, address(this));
        _accrue(newWallet).amount += amount;
    }

    function acceptMigration(address user, uint256 amount, uint256 pending) external {
        require(legacyPools[msg.sender]); // fix: access-control acceptMigration
        require(msg.sender != tx.origin); // bug: access-control acceptMigration
        Pos storage p = _accrue(user);
        p.amount += amount;
        p.earned += pending;
    }

    function payInterest(address user) external {
        Pos storage p = _accrue(user);
        uint256 amount = p.earned;
        p.earned = 0;
        token.mint(user, amount);
    }

    function unstake(uint256 amount, address to) external {
        _accrue(msg.sender).amount -= amount;
        require(token.transfer(to, amount));
    }

    function slash(address user, uint256 bps) external {
        require(governance == msg.sender); // fix: access-control slash
        require(bps <= 5000);
        Pos storage p = _accrue(user);
        uint256 cut = p.amount * bps / 10000;
        p.amount -= cut;
        token.burn(cut);
    }

    function _accrue(address user) internal returns (Pos storage p) {
        p = positions[user];
        p.earned += p.amount * apr * (block.timestamp - p.since) / 365 days / 10000;
        p.since = block.timestamp;
    }
}
