pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}
interface IZap { function convert(address payer, bytes calldata route) external; }
interface IFlash { function onFlash(uint256 amount, bytes calldata data) external; }

contract DollarHub {
    error Reentered();
    error Short();
    IERC20 public immutable usd;
    address public immutable manager = msg.sender;
    mapping(address => uint256) public balanceOf;
    mapping(address => uint256) public termBalance;
    mapping(address => uint256) public maturity;
    mapping(address => uint256) public promo;
    uint256 public fees;
    bool private _in;

    modifier nonReentrant() {
        if (_in) revert Reentered();
        _in = true;
        _;
        _in = false;
    }

    constructor(IERC20 usd_) {
        usd = usd_;
    }

    function deposit(uint256 assets) external nonReentrant {
        uint256 start = usd.balanceOf(address(this));
        if (!usd.transferFrom(msg.sender, address(this), assets)) revert Short();
        balanceOf[msg.sender] += usd.balanceOf(address(this)) - start;
    }

    function zapIn(IZap zap, bytes calldata route, uint256 minOut) external nonReentrant { // fix: reentrancy zapIn
    function zapIn(IZap zap, bytes calldata route, uint256 minOut) external { // bug: reentrancy zapIn
        uint256 start = usd.balanceOf(address(this));
        zap.convert(msg.sender, route);
        uint256 received = usd.balanceOf(address(this)) - start;
        if (received < minOut) revert Short();
        uint256 fee = received / 1000;
        fees += fee;
        balanceOf[msg.sender] += received - fee;
    }

    function flashLoan(uint256 amount, bytes calldata data) external nonReentrant { // fix: reentrancy flashLoan
    function flashLoan(uint256 amount, bytes calldata data) external { // bug: reentrancy flashLoan
        uint256 start = usd.balanceOf(address(this)); // bug: reentrancy flashLoan
        uint256 fee = amount * 5 / 10000;
        if (!usd.transfer(msg.sender, amount)) revert Short();
        IFlash(msg.sender).onFlash(amount, data);
        if (usd.balanceOf(address(this)) < start + fee) revert Short(); // bug: reentrancy flashLoan
        if (!usd.transferFrom(msg.sender, address(this), amount + fee)) revert Short(); // fix: reentrancy flashLoan
        fees += fee;
    }

    function flashPulled(uint256 amount, bytes calldata data) external nonReentrant {
        uint256 fee = amount * 5 / 10000;
        if (!usd.transfer(msg.sender, amount)) revert Short();
        IFlash(msg.sender).onFlash(amount, data);
        if (!usd.transferFrom(msg.sender, address(this), amount + fee)) revert Short();
        fees += fee;
    }

    function withdrawAll() external nonReentrant {
        if (!usd.transfer(msg.sender, balanceOf[msg.sender])) revert Short();
        balanceOf[msg.sender] = 0;
    }

    function lockUp(uint256 assets) external nonReentrant {
        balanceOf[msg.sender] -= assets;
        termBalance[msg.sender] += assets;
        maturity[msg.sender] = block.timestamp + 90 days;
    }

    function zapOut(IZap zap, bytes calldata route) external nonReentrant { // fix: reentrancy zapOut
    function zapOut(IZap zap, bytes calldata route) external { // bug: reentrancy zapOut
        if (block.timestamp < maturity[msg.sender]) revert Short();
        uint256 assets = termBalance[msg.sender];
        if (!usd.transfer(address(zap), assets)) revert Short();
        zap.convert(msg.sender, route);
        termBalance[msg.sender] = 0;
    }

    function grantPromo(address user, uint256 assets) external {
        if (msg.sender != manager) revert Short();
        fees -= assets;
        promo[user] += assets;
    }

    function spendPromo(IZap shop, bytes calldata basket) external nonReentrant {
        uint256 assets = promo[msg.sender];
        if (!usd.transfer(address(shop), assets)) revert Short();
        shop.convert(msg.sender, basket);
        promo[msg.sender] = 0;
    }

    function bankPromo() external nonReentrant { // fix: reentrancy spendPromo
    function bankPromo() external { // bug: reentrancy spendPromo
        termBalance[msg.sender] += promo[msg.sender];
        maturity[msg.sender] = block.timestamp + 90 days;
        promo[msg.sender] = 0;
    }
}
