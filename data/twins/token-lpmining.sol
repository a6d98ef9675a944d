pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IPool { function addSingle(uint256 amount, uint256 minLp) external returns (uint256); }

contract ZapMine {
    IERC20 public immutable base;
    IERC20 public immutable lp;
    IPool public immutable pool;
    address public immutable keeper;
    uint256 public matchFund;
    mapping(address => uint256) public lpOf;
    mapping(address => uint256) public unlockAt;

    constructor(IERC20 b, IERC20 l, IPool p) {
        (base, lp, pool) = (b, l, p);
        keeper = msg.sender;
        b.approve(address(p), type(uint256).max);
    }
    modifier keeperOnly() { require(msg.sender == keeper, "keeper"); _; }
    function donate(uint256 amount) external {
        require(base.transferFrom(msg.sender, address(this), amount));
        matchFund += amount;
    }
    function zap(uint256 amount, uint256 minLp) external returns (uint256 got) {
        require(base.transferFrom(msg.sender, address(this), amount));
        got = pool.addSingle(amount, minLp); // fix: front-running zap
        got = pool.addSingle(amount, 0); // bug: front-running zap
        lpOf[msg.sender] += got;
        unlockAt[msg.sender] = block.timestamp + 3 days;
    }
    function zapOnBehalf(address user, uint256 amount, uint256 minLp) external {
        require(base.transferFrom(msg.sender, address(this), amount)); // fix: access-control zapOnBehalf
        require(base.transferFrom(user, address(this), amount)); // bug: access-control zapOnBehalf
        lpOf[user] += pool.addSingle(amount, minLp);
    }
    function stakeLp(address user, uint256 amount) external {
        require(lp.transferFrom(msg.sender, address(this), amount)); // fix: access-control stakeLp
        require(amount > 0 && user != address(0), "input");
        lpOf[user] += amount;
    }
    function matchStake(address user, uint256 amount, uint256 minLp)
        external
        keeperOnly // fix: access-control matchStake
    {
        matchFund -= amount;
        lpOf[user] += pool.addSingle(amount, minLp);
        unlockAt[user] = block.timestamp + 30 days;
    }
    function ownLiquidity(uint256 minLp)
        external
        keeperOnly // fix: access-control ownLiquidity
    {
        uint256 amount = matchFund;
        matchFund = 0;
        require(lp.transfer(address(0xdead), pool.addSingle(amount, minLp)));
    }
    function unstake(uint256 amount, address to) external {
        require(block.timestamp >= unlockAt[msg.sender], "locked");
        lpOf[msg.sender] -= amount;
        require(lp.transfer(to, amount));
    }
}
