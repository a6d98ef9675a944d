pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface ISettlementFeed { function priceAt(uint256 t) external view returns (uint256); }
contract OptionRounds {
    struct Round { uint256 strike; uint256 expiry; uint256 settle; uint256 sold; uint256 unitPremium; }
    IERC20 immutable usd;
    ISettlementFeed immutable feed;
    address public immutable desk;
    address public immutable disputer;
    uint256 public round;
    uint256 public locked;
    mapping(uint256 => Round) public rounds;
    mapping(uint256 => mapping(address => uint256)) public puts;
    mapping(address => mapping(address => bool)) public isApprovedForAll;
    error Auth();
    error Timing();
    constructor(IERC20 u, ISettlementFeed f, address d) { usd = u; feed = f; desk = msg.sender; disputer = d; }
    function setApprovalForAll(address op, bool on) external { isApprovedForAll[msg.sender][op] = on; }
    function roll(uint256 strike, uint256 premium) external {
        if (msg.sender != desk) revert Auth(); // fix: access-control roll
        if (round > 0 && rounds[round].settle == 0) revert Timing();
        rounds[++round] = Round(strike, block.timestamp + 7 days, 0, 0, premium);
    }
    function purchase(uint256 n, uint256 maxCost) external {
        Round storage r = rounds[round];
        if (block.timestamp + 6 days >= r.expiry) revert Timing();
        uint256 cost = n * (r.unitPremium + (r.sold + n) * r.unitPremium / 1000);
        require(cost <= maxCost, "cost"); // fix: front-running purchase
        r.sold += n;
        locked += n * r.strike;
        puts[round][msg.sender] += n;
        require(usd.transferFrom(msg.sender, address(this), cost));
        require(usd.balanceOf(address(this)) >= locked, "cover");
    }
    function batchMove(address from, address to, uint256[] calldata ids, uint256[] calldata ns) external {
        if (from != msg.sender && !isApprovedForAll[from][msg.sender]) revert Auth(); // fix: access-control batchMove
        if (from != msg.sender && !isApprovedForAll[msg.sender][from]) revert Auth(); // bug: access-control batchMove
        for (uint256 i; i < ids.length; ++i) {
            puts[ids[i]][from] -= ns[i];
            puts[ids[i]][to] += ns[i];
        }
    }
    function settle(uint256 id) external {
        Round storage r = rounds[id];
        if (r.expiry == 0 || block.timestamp < r.expiry || r.settle != 0) revert Timing();
        r.settle = feed.priceAt(r.expiry);
    }
    function dispute(uint256 id, uint256 price) external {
        Round storage r = rounds[id];
        if (msg.sender != disputer) revert Auth(); // fix: access-control dispute
        if (r.settle == 0 || block.timestamp > r.expiry + 2 hours) revert Timing();
        r.settle = price;
    }
    function payout(uint256 id, address holder) external {
        Round storage r = rounds[id];
        if (r.settle == 0 || block.timestamp <= r.expiry + 2 hours) revert Timing();
        uint256 n = puts[id][holder];
        puts[id][holder] = 0;
        locked -= n * r.strike;
        if (r.settle < r.strike) require(usd.transfer(holder, n * (r.strike - r.settle)));
    }
    function takeSurplus(address to) external {
        if (msg.sender != desk) revert Auth();
        require(usd.transfer(to, usd.balanceOf(address(this)) - locked));
    }
}
