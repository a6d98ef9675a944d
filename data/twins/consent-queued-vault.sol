pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

contract QueuedVault is ReentrancyGuard {
    using SafeERC20 for IERC20;
    struct Request { address controller; uint256 assets; uint256 readyAt; }
    IERC20 public immutable asset;
    uint256 public totalShares;
    uint256 public managed;
    uint256 public nextId;
    mapping(address => uint256) public sharesOf;
    mapping(address => mapping(address => uint256)) public allowed;
    mapping(uint256 => Request) public requests;

    constructor(IERC20 asset_) {
        asset = asset_;
    }

    function permitSpender(address spender, uint256 shares) external {
        allowed[msg.sender][spender] = shares;
    }

    function deposit(uint256 assets, address receiver) external nonReentrant returns (uint256 shares) {
        shares = assets * (totalShares + 1e3) / (managed + 1);
        require(shares != 0);
        asset.safeTransferFrom(msg.sender, address(this), assets);
        managed += assets;
        totalShares += shares;
        sharesOf[receiver] += shares;
    }

    function withdraw(uint256 assets, address receiver, address owner) external nonReentrant returns (uint256 shares) {
        shares = assets * (totalShares + 1e3) / (managed + 1) + 1;
        if (msg.sender != owner) _spend(owner, msg.sender, shares); // fix: access-control withdraw
        _retire(owner, shares, assets);
        asset.safeTransfer(receiver, assets - assets / 200);
    }

    function redeem(uint256 shares, address receiver, address owner) external nonReentrant returns (uint256 assets) {
        if (msg.sender != owner) _spend(owner, msg.sender, shares); // fix: access-control redeem
        if (receiver != owner) _spend(owner, receiver, 0); // bug: access-control redeem
        assets = shares * (managed + 1) / (totalShares + 1e3);
        _retire(owner, shares, assets);
        asset.safeTransfer(receiver, assets - assets / 200);
    }

    function requestRedeem(uint256 shares, address controller, address owner) external returns (uint256 id) {
        require(owner == msg.sender); // fix: access-control requestRedeem
        require(controller == msg.sender); // bug: access-control requestRedeem
        uint256 assets = shares * (managed + 1) / (totalShares + 1e3);
        _retire(owner, shares, assets);
        id = ++nextId;
        requests[id] = Request(controller, assets, block.timestamp + 3 days);
    }

    function claimTo(uint256 id, address receiver) external nonReentrant {
        Request memory r = requests[id];
        require(r.controller == msg.sender); // fix: access-control claimTo
        require(r.controller != address(0)); // bug: access-control claimTo
        require(block.timestamp >= r.readyAt);
        delete requests[id];
        asset.safeTransfer(receiver, r.assets);
    }

    function fulfil(uint256 id) external nonReentrant {
        Request memory r = requests[id];
        require(r.assets > 0 && block.timestamp >= r.readyAt);
        delete requests[id];
        asset.safeTransfer(r.controller, r.assets);
    }

    function moveShares(address from, address to, uint256 shares) external {
        if (from != msg.sender) _spend(from, msg.sender, shares);
        sharesOf[from] -= shares;
        sharesOf[to] += shares;
    }

    function _spend(address owner, address spender, uint256 shares) internal {
        uint256 current = allowed[owner][spender];
        if (current != type(uint256).max) allowed[owner][spender] = current - shares;
    }

    function _retire(address owner, uint256 shares, uint256 assets) internal {
        sharesOf[owner] -= shares;
        totalShares -= shares;
        managed -= assets;
    }
}
