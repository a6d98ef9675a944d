pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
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

interface IMarkPrice {
    function mark(uint256 market) external view returns (uint256);
}

contract MarginBank is ReentrancyGuard {
    error NotEngine();
    error ZeroAmount();
    error Healthy();
    struct Account {
        uint256 cash;
        uint256 held;
    }
    IERC20 public immutable usd;
    address public immutable engine;
    uint256 public poolCash;
    mapping(address => Account) public accounts;
    mapping(uint256 => int256) public fundingIndex;
    mapping(uint256 => uint256) public fundedAt;
    mapping(uint256 => uint256) public markAtFunding;
    IMarkPrice public immutable prices;

    constructor(IERC20 usd_, address engine_, IMarkPrice prices_) {
        usd = usd_;
        engine = engine_;
        prices = prices_;
    }

    function _onlyEngine() private view {
        if (msg.sender != engine) revert NotEngine();
    }

    function addMargin(address trader_, uint256 amount_) external nonReentrant {
        if (amount_ == 0) revert ZeroAmount();
        require(usd.transferFrom(msg.sender, address(this), amount_));
        accounts[trader_].cash += amount_;
    }

    function removeMargin(address to_, uint256 amount_) external nonReentrant {
        Account storage a = accounts[msg.sender];
        require(a.cash - a.held >= amount_);
        a.cash -= amount_;
        require(usd.transfer(to_, amount_));
    }

    function holdMargin(address trader_, uint256 amount_) external {
        _onlyEngine(); // fix: access-control holdMargin
        if (amount_ == 0) revert ZeroAmount();
        Account storage a = accounts[trader_];
        a.held += amount_;
        require(a.held <= a.cash);
    }

    function releaseMargin(address trader_, uint256 amount_) external {
        _onlyEngine(); // fix: access-control releaseMargin
        Account storage a = accounts[trader_];
        uint256 released = amount_ > a.held ? a.held : amount_;
        a.held -= released;
    }

    function realizePnl(address trader_, int256 pnl_) external nonReentrant {
        _onlyEngine(); // fix: access-control realizePnl
        Account storage a = accounts[trader_];
        if (pnl_ >= 0) {
            poolCash -= uint256(pnl_);
            a.cash += uint256(pnl_);
        } else {
            uint256 loss = uint256(-pnl_);
            if (loss > a.cash) loss = a.cash;
            a.cash -= loss;
            poolCash += loss;
            if (a.held > a.cash) a.held = a.cash;
        }
    }

    function applyFunding(uint256 market_, int256 premium_) external {
        _onlyEngine(); // fix: access-control applyFunding
        require(block.timestamp >= fundedAt[market_] + 1 hours);
        require(premium_ < 1e16 && premium_ > -1e16);
        fundedAt[market_] = block.timestamp;
        markAtFunding[market_] = prices.mark(market_);
        fundingIndex[market_] += premium_;
    }

    function chargeFee(address trader_, uint256 fee_) external {
        _debit(trader_, fee_);
        poolCash += fee_;
    }

    function _debit(address trader_, uint256 amount_) private {
        _onlyEngine();
        Account storage a = accounts[trader_];
        a.cash -= amount_;
        require(a.cash >= a.held);
    }

    function seedPool(uint256 amount_) external {
        require(usd.transferFrom(msg.sender, address(this), amount_));
        poolCash += amount_;
    }
}
