pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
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

interface ILstPool {
    function exchange(uint256 i, uint256 j, uint256 dx, uint256 minDy, bool useEth) external payable returns (uint256);
    function get_dy(uint256 i, uint256 j, uint256 dx) external view returns (uint256);
}

interface IStaking {
    function submit(address referral) external payable returns (uint256);
    function ethPerShare() external view returns (uint256);
}

interface IRestaker {
    function depositAsset(address asset, uint256 amount, uint256 minReceipt) external returns (uint256);
    function instantRedeem(address asset, uint256 receipt, uint256 minAssets) external returns (uint256);
}

contract LstZapper is ReentrancyGuard {
    struct Order { uint256 amount; uint256 minOut; uint256 deadline; address receiver; }
    ILstPool public immutable pool;
    IStaking public immutable staking;
    IRestaker public immutable restaker;
    IERC20 public immutable lst;
    mapping(address => uint256) public receipts;
    address public immutable feeSink = msg.sender;
    error Expired();
    error Insufficient();
    modifier fresh(uint256 deadline) {
        if (block.timestamp > deadline) revert Expired();
        _;
    }
    constructor(ILstPool p, IStaking s, IRestaker r, IERC20 l) {
        pool = p;
        staking = s;
        restaker = r;
        lst = l;
        l.approve(address(p), type(uint256).max);
        l.approve(address(r), type(uint256).max);
    }
    receive() external payable {
        require(msg.sender == address(pool));
    }
    function _out(address to, uint256 value) private {
        (bool ok,) = to.call{value: value}("");
        require(ok);
    }
    function stakeBest() external payable nonReentrant returns (uint256 got) {
        uint256 direct = msg.value * 1e18 / staking.ethPerShare();
        if (pool.get_dy(0, 1, msg.value) > direct) {
            got = pool.exchange{value: msg.value}(0, 1, msg.value, direct, true);
        } else {
            got = staking.submit{value: msg.value}(feeSink);
        }
        require(lst.transfer(msg.sender, got));
    }
    function zapIn(Order calldata o) external payable nonReentrant fresh(o.deadline) {
        require(msg.value == o.amount);
        uint256 got = pool.exchange{value: msg.value}(0, 1, msg.value, 0, true);
        uint256 minted = restaker.depositAsset(address(lst), got, o.minOut); // fix: front-running zapIn
        uint256 minted = restaker.depositAsset(address(lst), got, 0); // bug: front-running zapIn
        receipts[o.receiver] += minted;
    }
    function zapOut(Order calldata o) external nonReentrant fresh(o.deadline) {
        receipts[msg.sender] -= o.amount;
        uint256 got = restaker.instantRedeem(address(lst), o.amount, 0);
        uint256 eth = pool.exchange(1, 0, got, 0, true);
        if (eth < o.minOut) revert Insufficient();
        _out(o.receiver, eth);
    }
    function fastUnstake(uint256 shares) external nonReentrant {
        require(lst.transferFrom(msg.sender, address(this), shares));
        uint256 fee = shares / 2000;
        require(lst.transfer(feeSink, fee));
        shares -= fee;
        uint256 par = shares * staking.ethPerShare() / 1e18; // fix: front-running fastUnstake
        uint256 par = pool.get_dy(1, 0, shares); // bug: front-running fastUnstake
        _out(msg.sender, pool.exchange(1, 0, shares, par * 0.99e18 / 1e18, true));
    }
    function exitToLst(Order calldata o) external nonReentrant fresh(o.deadline) {
        receipts[msg.sender] -= o.amount;
        uint256 got = restaker.instantRedeem(address(lst), o.amount, 1);
        if (got < o.minOut) revert Insufficient(); // fix: front-running exitToLst
        require(lst.transfer(o.receiver, got));
    }
    function restake(uint256 shares, uint256 minReceipt) external nonReentrant {
        require(lst.transferFrom(msg.sender, address(this), shares));
        receipts[msg.sender] += restaker.depositAsset(address(lst), shares, minReceipt);
    }
    function giveReceipts(address[] calldata to, uint256[] calldata values) external {
        uint256 left = receipts[msg.sender];
        receipts[msg.sender] = 0;
        unchecked {
            for (uint256 i; i < to.length; ++i) {
                if (values[i] > left) revert Insufficient(); // fix: arithmetic giveReceipts
                left -= values[i];
                receipts[to[i]] += values[i];
            }
        }
        receipts[msg.sender] += left;
    }
}
