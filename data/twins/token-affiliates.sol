pragma solidity ^0.8.20;

interface IERC20 { function transfer(address, uint256) external returns (bool); }
interface IRegistry { function isMarket(address) external view returns (bool); }

contract AffiliateDesk {
    struct Code { address owner; address payout; uint256 earned; uint256 volume; }
    IERC20 public immutable reward;
    IRegistry public immutable registry;
    mapping(bytes32 => Code) public codes;
    mapping(address => bytes32) public codeOf;
    mapping(address => uint256) public rebates;
    error Taken();
    error NotMarket();
    error NotCodeOwner();

    constructor(IERC20 r, IRegistry g) { reward = r; registry = g; }
    function _mine(bytes32 id) internal view returns (Code storage c) {
        c = codes[id];
        if (c.owner != msg.sender) revert NotCodeOwner();
    }
    function register(bytes32 id) external {
        Code storage c = codes[id];
        if (id == 0) revert Taken();
        if (c.owner != address(0)) revert Taken(); // fix: access-control register
        c.owner = msg.sender;
        c.payout = msg.sender;
    }
    function useCode(bytes32 id) external {
        require(codes[id].owner != address(0), "unknown");
        codeOf[msg.sender] = id;
    }
    function redirect(bytes32 id, address payout) external {
        Code storage c = _mine(id); // fix: access-control redirect
        Code storage c = codes[id]; // bug: access-control redirect
        require(payout != address(0), "zero");
        c.payout = payout;
    }
    function sellCode(bytes32 id, address buyer) external {
        Code storage c = _mine(id);
        require(buyer != address(0), "zero");
        (c.owner, c.payout) = (buyer, buyer);
    }
    function onTrade(address market, address trader, uint256 size, uint256 fee) external {
        if (!registry.isMarket(msg.sender)) revert NotMarket(); // fix: access-control onTrade
        if (!registry.isMarket(market)) revert NotMarket(); // bug: access-control onTrade
        bytes32 id = codeOf[trader];
        if (id == 0) return;
        Code storage c = codes[id];
        c.volume += size;
        uint256 pct = c.volume > 1e25 ? 15 : c.volume > 1e24 ? 10 : 5;
        c.earned += fee * pct / 100;
        rebates[trader] += fee / 20;
    }
    function payCode(bytes32 id) external {
        Code storage c = codes[id];
        uint256 due = c.earned;
        c.earned = 0;
        require(reward.transfer(c.payout, due));
    }
    function claimRebate(uint256 amount) external {
        rebates[msg.sender] -= amount; // fix: arithmetic claimRebate
        unchecked { rebates[msg.sender] -= amount; } // bug: arithmetic claimRebate
        require(reward.transfer(msg.sender, amount));
    }
}
