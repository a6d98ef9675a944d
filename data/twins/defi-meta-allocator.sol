pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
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

interface ITriPool {
    function add_liquidity(uint256[3] calldata amounts, uint256 minMint) external;
    function remove_liquidity(uint256 lp, uint256[3] calldata mins) external;
    function remove_liquidity_one_coin(uint256 lp, uint256 i, uint256 minOut) external;
    function lp_oracle() external view returns (uint256);
}

interface IPathRouter {
    struct ExactInputParams { bytes path; address recipient; uint256 deadline; uint256 amountIn; uint256 amountOutMinimum; }
    function exactInput(ExactInputParams calldata p) external returns (uint256);
}

interface IRewards {
    function claim() external;
}

abstract contract BaseAllocator is ReentrancyGuard {
    IERC20 public want;
    address public governance = msg.sender;
    uint256 public totalUnits;
    mapping(address => uint256) public units;
    modifier onlyGov() {
        require(msg.sender == governance);
        _;
    }
    function _deploy(uint256 amount) internal virtual;
    function _liquidate(uint256 share) internal virtual returns (uint256);
    function _nav() internal view virtual returns (uint256);
    function enter(uint256 amount) external nonReentrant {
        uint256 minted = amount * (totalUnits + 1e3) / (_nav() + 1);
        require(want.transferFrom(msg.sender, address(this), amount));
        units[msg.sender] += minted;
        totalUnits += minted;
    }
    function earn() external nonReentrant {
        uint256 idle = want.balanceOf(address(this));
        uint256 keep = _nav() / 20;
        if (idle > keep) _deploy(idle - keep);
    }
    function leave(uint256 amount, uint256 maxLossBps) external nonReentrant { // fix: front-running leave
    function leave(uint256 amount) external nonReentrant { // bug: front-running leave
        uint256 share = amount * 1e18 / totalUnits;
        uint256 owed = _nav() * share / 1e18;
        units[msg.sender] -= amount;
        totalUnits -= amount;
        uint256 got = _liquidate(share);
        require(got * 1e4 >= owed * (1e4 - maxLossBps)); // fix: front-running leave
        require(want.transfer(msg.sender, got < owed ? got : owed));
    }
}

contract TriAllocator is BaseAllocator {
    struct Reward { IERC20 token; bytes path; }
    ITriPool public pool;
    IPathRouter public router;
    IRewards public rewards;
    IERC20 public lp;
    Reward[] public rewardList;
    constructor(IERC20 w, IERC20 l, ITriPool p, IPathRouter r, IRewards g) {
        (want, lp, pool, router, rewards) = (w, l, p, r, g);
        w.approve(address(p), type(uint256).max);
    }
    function addReward(IERC20 token, bytes calldata path) external onlyGov {
        rewardList.push(Reward(token, path));
        token.approve(address(router), type(uint256).max);
    }
    function _nav() internal view override returns (uint256) {
        return want.balanceOf(address(this)) + lp.balanceOf(address(this)) * pool.lp_oracle() / 1e18;
    }
    function _deploy(uint256 amount) internal override {
        uint256[3] memory amounts;
        amounts[0] = amount;
        pool.add_liquidity(amounts, amount * 0.995e18 / pool.lp_oracle()); // fix: front-running earn
        pool.add_liquidity(amounts, 0); // bug: front-running earn
    }
    function _liquidate(uint256 share) internal override returns (uint256) {
        uint256 idle = want.balanceOf(address(this));
        pool.remove_liquidity_one_coin(lp.balanceOf(address(this)) * share / 1e18, 0, 0);
        return want.balanceOf(address(this)) - idle + idle * share / 1e18;
    }
    function report(uint256[] calldata floors) external onlyGov { // fix: front-running report
    function report() external onlyGov { // bug: front-running report
        rewards.claim();
        for (uint256 i; i < rewardList.length; ++i) {
            IPathRouter.ExactInputParams memory p;
            p.amountIn = rewardList[i].token.balanceOf(address(this));
            if (p.amountIn == 0) continue;
            p.path = rewardList[i].path;
            p.recipient = address(this);
            p.deadline = block.timestamp;
            p.amountOutMinimum = floors[i]; // fix: front-running report
            router.exactInput(p);
        }
    }
    function panic(uint256 lossBps) external onlyGov {
        uint256 navBefore = _nav(); // fix: front-running panic
        _liquidate(1e18);
        require(want.balanceOf(address(this)) >= navBefore * (1e4 - lossBps) / 1e4); // fix: front-running panic
        require(lossBps < 1e4 && lp.balanceOf(address(this)) == 0); // bug: front-running panic
    }
    function shed(uint256 share, uint256 atLeast) external onlyGov {
        require(_liquidate(share) >= atLeast);
    }
    function splitOut(uint256 amount, uint256[3] calldata mins) external onlyGov {
        pool.remove_liquidity(amount, mins);
    }
}
