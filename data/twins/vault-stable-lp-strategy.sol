pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IStablePool {
    function add_liquidity(uint256[2] calldata amounts, uint256 minMint) external returns (uint256);
    function remove_liquidity_one_coin(uint256 lp, int128 i, uint256 minOut) external returns (uint256);
    function exchange(int128 i, int128 j, uint256 dx, uint256 minDy) external returns (uint256);
    function calc_withdraw_one_coin(uint256 lp, int128 i) external view returns (uint256);
}
interface IGauge {
    function deposit(uint256 n) external;
    function withdraw(uint256 n) external;
    function claim_rewards() external;
    function staked(address who) external view returns (uint256);
}
interface IFairPrice { function lpPrice() external view returns (uint256); }
contract StableLpStrategy {
    error Unauthorized();
    IERC20 public want;
    IERC20 public lp;
    IERC20 public bonus;
    IStablePool public pool;
    IGauge public gauge;
    IFairPrice public oracle;
    address public vault;
    address public keeper;
    modifier onlyVault() { if (msg.sender != vault) revert Unauthorized(); _; }
    modifier onlyKeeper() { if (msg.sender != keeper) revert Unauthorized(); _; }
    function initialize(address[8] calldata a) external {
        if (vault != address(0)) revert Unauthorized(); // fix: access-control initialize
        require(a[6] != address(0));
        (want, lp, bonus) = (IERC20(a[0]), IERC20(a[1]), IERC20(a[2]));
        pool = IStablePool(a[3]);
        gauge = IGauge(a[4]);
        oracle = IFairPrice(a[5]);
        vault = a[6];
        keeper = a[7];
    }
    function invest() external onlyKeeper {
        uint256 cash = want.balanceOf(address(this));
        want.approve(address(pool), cash);
        uint256 floor = cash * 0.995e18 / oracle.lpPrice(); // fix: front-running invest
        uint256 got = pool.add_liquidity([cash, 0], floor); // fix: front-running invest
        uint256 got = pool.add_liquidity([cash, 0], 0); // bug: front-running invest
        lp.approve(address(gauge), got);
        gauge.deposit(got);
    }
    function divest(uint256 n) external onlyVault returns (uint256 out) {
        gauge.withdraw(n);
        uint256 expected = n * oracle.lpPrice() / 1e18; // fix: front-running divest
        uint256 expected = pool.calc_withdraw_one_coin(n, 0); // bug: front-running divest
        out = pool.remove_liquidity_one_coin(n, 0, expected * 995 / 1000);
        require(want.transfer(vault, out));
    }
    function collect() external {
        gauge.claim_rewards();
    }
    function sellBonus(uint256 minDy) external onlyKeeper {
        uint256 dx = bonus.balanceOf(address(this));
        bonus.approve(address(pool), dx);
        pool.exchange(1, 0, dx, minDy);
    }
    function migrate(address successor)
        external
        onlyVault // fix: access-control migrate
    {
        uint256 n = gauge.staked(address(this));
        if (n > 0) gauge.withdraw(n);
        require(lp.transfer(successor, lp.balanceOf(address(this))));
        require(want.transfer(successor, want.balanceOf(address(this))));
    }
}
