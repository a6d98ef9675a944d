pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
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
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface ILender {
    function shortfall(address account) external view returns (uint256);
    function absorb(address account, uint256 amount) external;
}

contract Backstop is ReentrancyGuard {
    using SafeERC20 for IERC20;
    mapping(address => uint256) public shares;
    mapping(address => bool) public markets;
    uint256 public totalShares;
    uint256 public assets;
    IERC20 public stable;
    ILender public lender;
    address public timelock;

    constructor(IERC20 initialStable, ILender initialLender, address initialTimelock) {
        stable = initialStable;
        lender = initialLender;
        timelock = initialTimelock;
    }

    modifier onlyMarket() {
        require(markets[msg.sender]);
        _;
    }

    function requestCover(uint256 amount_) external onlyMarket nonReentrant returns (uint256 paid_) { // fix: access-control requestCover
    function requestCover(uint256 amount_) external nonReentrant returns (uint256 paid_) { // bug: access-control requestCover
        uint256 limit = assets * 30 / 100;
        paid_ = amount_ > limit ? limit : amount_;
        assets -= paid_;
        stable.safeTransfer(msg.sender, paid_);
    }

    function notifyPremium(uint256 amount_) external onlyMarket { // fix: access-control notifyPremium
    function notifyPremium(uint256 amount_) external { // bug: access-control notifyPremium
        assets += amount_;
    }

    function connect(address market_) external {
        require(msg.sender == timelock); // fix: access-control connect
        require(market_ == msg.sender); // bug: access-control connect
        markets[market_] = true;
    }

    function socialise(uint256 bps_) external {
        require(msg.sender == timelock); // fix: access-control socialise
        require(bps_ <= 5000);
        assets -= assets * bps_ / 10000;
    }

    function coverAccount(address account_) external nonReentrant {
        uint256 gap = lender.shortfall(account_);
        require(gap > 0);
        assets -= gap;
        stable.safeTransfer(address(lender), gap);
        lender.absorb(account_, gap);
    }

    function underwrite(uint256 amount_, address for_) external nonReentrant {
        uint256 s = amount_ * (totalShares + 1e6) / (assets + 1);
        shares[for_] += s;
        totalShares += s;
        assets += amount_;
        stable.safeTransferFrom(msg.sender, address(this), amount_);
    }

    function depart(uint256 s_, address to_) external nonReentrant {
        uint256 out = s_ * (assets + 1) / (totalShares + 1e6);
        shares[msg.sender] -= s_;
        totalShares -= s_;
        assets -= out;
        stable.safeTransfer(to_, out);
    }
}
