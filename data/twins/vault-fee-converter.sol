pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface ICrypto { function exchange(uint256 i, uint256 j, uint256 dx, uint256 minDy, bool useEth) external returns (uint256); function price_oracle() external view returns (uint256); }
interface IFeeSource { function pullFees(address to) external returns (uint256); }
interface IDirectory { function isVault(address a) external view returns (bool); }
contract FeeConverter {
    struct Lane { ICrypto pool; uint256 cap; uint256 lastRun; }
    IERC20 immutable usd;
    IDirectory immutable directory;
    address immutable multisig = msg.sender;
    mapping(IERC20 => Lane) public lanes;
    mapping(address => uint256) public rebates;
    uint256 public totalRebates;
    error Restricted();
    constructor(IERC20 u, IDirectory d) { usd = u; directory = d; }
    function openLane(IERC20 token, ICrypto pool, uint256 cap) external {
        if (msg.sender != multisig) revert Restricted(); // fix: access-control openLane
        Lane storage l = lanes[token];
        if (address(l.pool) != address(0)) token.approve(address(l.pool), 0);
        l.pool = pool;
        l.cap = cap;
        token.approve(address(pool), type(uint256).max);
    }
    function gather(IFeeSource[] calldata vaults) external {
        for (uint256 i; i < vaults.length; ++i) {
            if (directory.isVault(address(vaults[i]))) vaults[i].pullFees(address(this));
        }
    }
    function convert(IERC20 token) external returns (uint256 out) {
        Lane storage l = lanes[token];
        require(block.timestamp > l.lastRun + 1 hours, "wait");
        l.lastRun = block.timestamp;
        uint256 dx = token.balanceOf(address(this));
        if (dx > l.cap) dx = l.cap;
        out = l.pool.exchange(1, 0, dx, dx * l.pool.price_oracle() / 1.01e18, false); // fix: front-running convert
        out = l.pool.exchange(1, 0, dx, 0, false); // bug: front-running convert
    }
    function creditReferral(address referrer, uint256 fee) external {
        if (!directory.isVault(msg.sender)) revert Restricted(); // fix: access-control creditReferral
        if (referrer == address(0)) return;
        uint256 cut = fee / 10;
        rebates[referrer] += cut;
        totalRebates += cut;
    }
    function payRebate(address referrer) external {
        uint256 n = rebates[referrer];
        rebates[referrer] = 0;
        totalRebates -= n;
        require(usd.transfer(referrer, n));
    }
    function distribute(address[] calldata to, uint256[] calldata bps) external {
        if (msg.sender != multisig) revert Restricted(); // fix: access-control distribute
        uint256 pot = usd.balanceOf(address(this)) - totalRebates;
        uint256 sum;
        for (uint256 i; i < to.length; ++i) {
            sum += bps[i];
            require(usd.transfer(to[i], pot * bps[i] / 10000));
        }
        require(sum == 10000, "split");
    }
}
