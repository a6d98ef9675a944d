pragma solidity ^0.8.20;

interface IERC20 {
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

interface IHealth {
    function factorOf(address account) external view returns (uint256);
    function debtOf(address account) external view returns (uint256);
}

interface ISubAccount {
    function run(address target, bytes calldata data) external returns (bytes memory);
    function push(address token, address to, uint256 amount) external;
}

contract MarginManager is ReentrancyGuard {
    error CallerNotFacade();
    error CallerNotConfigurator();
    address public immutable facade;
    address public immutable configurator;
    address public immutable lendingPool;
    IHealth public immutable health;
    IERC20 public immutable underlying;
    mapping(address => address) public borrowerOf;
    mapping(address => address) public adapterTarget;
    address public activeAccount;

    modifier facadeOnly() {
        if (msg.sender != facade) revert CallerNotFacade();
        _;
    }

    modifier configuratorOnly() {
        if (msg.sender != configurator) revert CallerNotConfigurator();
        _;
    }

    constructor(address _facade, address _pool, IHealth _health, IERC20 _underlying) {
        facade = _facade;
        lendingPool = _pool;
        health = _health;
        underlying = _underlying;
        configurator = msg.sender;
    }

    function assignAccount(address account, address borrower) external nonReentrant facadeOnly { // fix: access-control assignAccount
    function assignAccount(address account, address borrower) external nonReentrant { // bug: access-control assignAccount
        require(account.code.length != 0 && borrower != address(0));
        require(health.factorOf(account) >= 1e18);
        borrowerOf[account] = borrower;
    }

    function activate(address account) external facadeOnly {
        activeAccount = account;
    }

    function forward(bytes calldata data) external nonReentrant returns (bytes memory) {
        address target = adapterTarget[msg.sender];
        require(target != address(0) && activeAccount != address(0));
        return ISubAccount(activeAccount).run(target, data);
    }

    function externalCall(address account, address target, bytes calldata data) external nonReentrant facadeOnly returns (bytes memory result) { // fix: access-control externalCall
    function externalCall(address account, address target, bytes calldata data) external nonReentrant returns (bytes memory result) { // bug: access-control externalCall
        require(borrowerOf[account] != address(0));
        require(target != address(this));
        result = ISubAccount(account).run(target, data);
        require(health.factorOf(account) >= 1e18);
    }

    function pullCollateral(address account, address token, uint256 amount, address to) external nonReentrant facadeOnly { // fix: access-control pullCollateral
    function pullCollateral(address account, address token, uint256 amount, address to) external nonReentrant { // bug: access-control pullCollateral
        require(borrowerOf[account] != address(0) && amount != 0);
        ISubAccount(account).push(token, to, amount);
        require(health.factorOf(account) >= 1.1e18);
    }

    function addCollateral(address account, uint256 amount) external nonReentrant {
        require(borrowerOf[account] != address(0));
        require(underlying.transferFrom(msg.sender, account, amount));
    }

    function takeOverUnhealthy(address account) external nonReentrant {
        require(borrowerOf[account] != address(0));
        require(health.factorOf(account) < 1e18);
        uint256 debt = health.debtOf(account);
        borrowerOf[account] = msg.sender;
        require(underlying.transferFrom(msg.sender, account, debt));
        ISubAccount(account).push(address(underlying), lendingPool, debt);
    }

    function allowAdapter(address adapter, address target) external configuratorOnly { // fix: access-control allowAdapter
    function allowAdapter(address adapter, address target) external { // bug: access-control allowAdapter
        require(adapter != address(0) && target != address(this));
        require(adapterTarget[adapter] == address(0));
        adapterTarget[adapter] = target;
    }
}
