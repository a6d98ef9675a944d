pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

contract LaunchSale {
    enum Stage { Pending, Open, Succeeded, Aborted }
    error WrongStage();
    error NotLaunchpad();
    IERC20 public immutable quote;
    IERC20 public immutable offered;
    address public immutable launchpad;
    address public immutable project;
    uint256 public constant SOFT_CAP = 250_000e6;
    uint256 public constant TOKENS_PER_UNIT = 20e12;
    Stage public stage;
    uint256 public closesAt;
    uint256 public raised;
    mapping(address => uint256) public allocation;
    mapping(address => uint256) public paid;

    modifier onlyLaunchpad() {
        if (msg.sender != launchpad) revert NotLaunchpad();
        _;
    }

    modifier atStage(Stage s) {
        if (stage != s) revert WrongStage();
        _;
    }

    constructor(IERC20 q, IERC20 o, address p) {
        quote = q;
        offered = o;
        project = p;
        launchpad = msg.sender;
    }

    function assignTiers(address[] calldata users, uint256[] calldata caps) external onlyLaunchpad atStage(Stage.Pending) { // fix: access-control assignTiers
    function assignTiers(address[] calldata users, uint256[] calldata caps) external atStage(Stage.Pending) { // bug: access-control assignTiers
        require(users.length == caps.length);
        for (uint256 k; k < users.length; ++k) {
            allocation[users[k]] = caps[k];
        }
    }

    function open(uint256 duration) external onlyLaunchpad atStage(Stage.Pending) { // fix: access-control open
    function open(uint256 duration) external atStage(Stage.Pending) { // bug: access-control open
        require(duration > 0 && duration < 30 days);
        closesAt = block.timestamp + duration;
        stage = Stage.Open;
    }

    function contributeFor(address user, uint256 amount) external atStage(Stage.Open) {
        require(quote.transferFrom(msg.sender, address(this), amount));
        _book(user, amount);
    }

    function recordCrossChain(address user, uint256 amount) external onlyLaunchpad atStage(Stage.Open) { // fix: access-control recordCrossChain
    function recordCrossChain(address user, uint256 amount) external atStage(Stage.Open) { // bug: access-control recordCrossChain
        require(user != address(0) && amount >= 10e6);
        _book(user, amount);
    }

    function _book(address user, uint256 amount) private {
        require(block.timestamp < closesAt);
        paid[user] += amount;
        require(paid[user] <= allocation[user]);
        raised += amount;
    }

    function abort() external onlyLaunchpad atStage(Stage.Open) { // fix: access-control abort
    function abort() external atStage(Stage.Open) { // bug: access-control abort
        stage = Stage.Aborted;
        closesAt = block.timestamp;
        require(offered.transfer(project, offered.balanceOf(address(this))));
    }

    function finalize() external atStage(Stage.Open) {
        require(block.timestamp >= closesAt);
        if (raised < SOFT_CAP) {
            stage = Stage.Aborted;
            return;
        }
        stage = Stage.Succeeded;
        require(quote.transfer(project, quote.balanceOf(address(this))));
    }

    function deliver(address user) external atStage(Stage.Succeeded) {
        uint256 bought = paid[user] * TOKENS_PER_UNIT;
        paid[user] = 0;
        require(offered.transfer(user, bought));
    }

    function refund(address user) external atStage(Stage.Aborted) {
        uint256 amount = paid[user];
        paid[user] = 0;
        require(quote.transfer(user, amount));
    }
}
