pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
    function allowance(address owner, address spender) external view returns (uint256);
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract FixedSwap is Ownable {
    IERC20 public usdt;
    IERC20 public gem;
    address public reserveWallet;
    address public priceBot;
    uint256 public price;
    uint256 public sellFee = 30;
    uint256 public floatTarget = 20000e18;
    mapping(address => uint256) public sellQuota;
    mapping(address => uint256) public rebates;

    constructor(IERC20 u, IERC20 g, address reserve_, uint256 price_) {
        usdt = u;
        gem = g;
        reserveWallet = reserve_;
        price = price_;
        priceBot = msg.sender;
    }

    function buy(uint256 usdtAmount, uint256 minGem, address to, address promoter) external {
        uint256 out = usdtAmount * 1e18 / price;
        require(out >= minGem);
        usdt.transferFrom(msg.sender, address(this), usdtAmount);
        sellQuota[to] += usdtAmount * 2;
        if (promoter != address(0)) rebates[promoter] += usdtAmount / 100;
        gem.transfer(to, out);
    }

    function sell(address seller, uint256 gemAmount, uint256 minUsdt) external {
        uint256 gross = gemAmount * price / 1e18;
        uint256 net = gross - gross * sellFee / 1000;
        require(net >= minUsdt);
        sellQuota[seller] -= gross;
        gem.transferFrom(seller, address(this), gemAmount);
        require(seller == msg.sender); // fix: access-control sell
        usdt.transfer(msg.sender, net);
    }

    function syncPrice(uint256 newPrice) external {
        require(msg.sender == priceBot); // fix: access-control syncPrice
        require(newPrice >= price / 2 && newPrice <= price * 2);
        price = newPrice;
    }

    function drawReserve(uint256 amount, address to) external onlyOwner { // fix: access-control drawReserve
    function drawReserve(uint256 amount, address to) external { // bug: access-control drawReserve
        if (to == address(0)) to = address(this);
        require(usdt.allowance(reserveWallet, address(this)) >= amount);
        usdt.transferFrom(reserveWallet, to, amount);
    }

    function levelFloat() external {
        uint256 held = usdt.balanceOf(address(this));
        if (held > floatTarget * 2) {
            usdt.transfer(reserveWallet, held - floatTarget);
        } else if (held < floatTarget / 2) {
            usdt.transferFrom(reserveWallet, address(this), floatTarget - held);
        }
    }

    function addQuota(address[] calldata users, uint256 quota) external onlyOwner { // fix: access-control addQuota
    function addQuota(address[] calldata users, uint256 quota) external { // bug: access-control addQuota
        for (uint256 i; i < users.length; i++) {
            sellQuota[users[i]] += quota;
        }
    }

    function giveQuota(address to, uint256 quota) external {
        sellQuota[msg.sender] -= quota;
        sellQuota[to] += quota;
    }

    function payRebate(address promoter) external {
        uint256 amount = rebates[promoter];
        delete rebates[promoter];
        usdt.transfer(promoter, amount);
    }

    function setConfig(address bot, uint256 fee, uint256 target) external onlyOwner { // fix: access-control setConfig
    function setConfig(address bot, uint256 fee, uint256 target) external { // bug: access-control setConfig
        require(fee >= 20 && fee <= 200);
        priceBot = bot;
        sellFee = fee;
        floatTarget = target;
    }
}
