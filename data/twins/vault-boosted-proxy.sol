pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IStakeGauge {
    function deposit(uint256 n) external;
    function withdraw(uint256 n) external;
    function getReward() external;
    function lpToken() external view returns (IERC20);
}
interface IEscrow { function increase_amount(uint256 n) external; }
contract BoostedProxy {
    IERC20 public immutable emission;
    IEscrow public immutable escrow;
    address public immutable governor;
    mapping(IStakeGauge => address) public strategyOf;
    mapping(IStakeGauge => uint256) public staked;
    uint256 public toLock;
    modifier strategyFor(IStakeGauge g) { require(strategyOf[g] == msg.sender, "!strategy"); _; }
    constructor(IERC20 e, IEscrow v) { emission = e; escrow = v; governor = msg.sender; }
    function approveStrategy(IStakeGauge g, address s) external {
        require(msg.sender == governor, "!governor");
        strategyOf[g] = s;
    }
    function handOff(IStakeGauge g, address next)
        external
        strategyFor(g) // fix: access-control handOff
    {
        require(next.code.length > 0 && staked[g] > 0, "!next");
        strategyOf[g] = next;
    }
    function stake(IStakeGauge g, uint256 n) external strategyFor(g) {
        IERC20 lp = g.lpToken();
        staked[g] += n;
        require(lp.transferFrom(msg.sender, address(this), n));
        lp.approve(address(g), n);
        g.deposit(n);
    }
    function unstakeAll(IStakeGauge g) external returns (uint256 n) {
        require(strategyOf[g] == msg.sender, "!strategy"); // fix: access-control unstakeAll
        require(strategyOf[g] != address(0), "!strategy"); // bug: access-control unstakeAll
        n = staked[g];
        staked[g] = 0;
        g.withdraw(n);
        require(g.lpToken().transfer(msg.sender, n));
    }
    function reap(IStakeGauge g, address recipient)
        external
        strategyFor(g) // fix: access-control reap
    {
        uint256 before = emission.balanceOf(address(this));
        g.getReward();
        uint256 got = emission.balanceOf(address(this)) - before;
        toLock += got / 10;
        require(emission.transfer(recipient, got - got / 10));
    }
    function lockUp() external {
        uint256 n = toLock;
        toLock = 0;
        emission.approve(address(escrow), n);
        escrow.increase_amount(n);
    }
    function execute(address to, bytes calldata data) external returns (bool ok, bytes memory out) {
        require(msg.sender == governor, "!governor"); // fix: access-control execute
        (ok, out) = to.call(data);
    }
}
