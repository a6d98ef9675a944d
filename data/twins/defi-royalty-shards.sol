pragma solidity ^0.8.20;

interface IVaultNft {
    function safeTransferFrom(address from, address to, uint256 id) external;
}

contract RoyaltyShards {
    IVaultNft public immutable art;
    uint256 public immutable artId;
    uint256 public constant SHARDS = 1_000_000e18;
    mapping(address => uint256) public shards;
    mapping(address => uint256) public snapshot;
    mapping(address => uint256) public unpaid;
    mapping(address => uint256) public askOf;
    mapping(address => bool) internal indexed_;
    address[] public holders;
    uint256 public perShard;
    uint256 public askSum;
    address public offeror;
    uint256 public offer;
    uint256 public offerEnds;
    uint256 public buyoutPot;
    constructor(IVaultNft a, uint256 id) {
        art = a;
        artId = id;
        shards[msg.sender] = SHARDS;
    }
    function payRoyalty() external payable {
        perShard += msg.value * 1e27 / SHARDS;
    }
    function _accrue(address who) private {
        unpaid[who] += shards[who] * (perShard - snapshot[who]) / 1e27;
        snapshot[who] = perShard;
    }
    function _transferEth(address to, uint256 wad) private {
        (bool s,) = to.call{value: wad}("");
        require(s, "eth");
    }
    function give(address to, uint256 wad) external {
        _accrue(msg.sender);
        _accrue(to);
        shards[msg.sender] -= wad;
        shards[to] += wad;
        askSum = askSum + wad * askOf[to] - wad * askOf[msg.sender];
        if (!indexed_[to]) {
            indexed_[to] = true;
            holders.push(to);
        }
    }
    function setAsk(uint96 ask) external {
        askSum = askSum + shards[msg.sender] * ask - shards[msg.sender] * askOf[msg.sender];
        askOf[msg.sender] = ask;
    }
    function reservePrice() public view returns (uint256) {
        uint256 weighted = askSum; // fix: denial-of-service startBuyout
        uint256 weighted; // bug: denial-of-service startBuyout
        for (uint256 h; h < holders.length; h++) weighted += shards[holders[h]] * askOf[holders[h]]; // bug: denial-of-service startBuyout
        return weighted / SHARDS;
    }
    function startBuyout() external payable {
        require(offerEnds == 0 && msg.value >= reservePrice(), "reserve");
        offeror = msg.sender;
        offer = msg.value;
        offerEnds = block.timestamp + 3 days;
    }
    function outbid() external payable {
        require(block.timestamp < offerEnds && msg.value > offer * 105 / 100, "low");
        (address prior, uint256 amount) = (offeror, offer);
        (offeror, offer) = (msg.sender, msg.value);
        unpaid[prior] += amount; // fix: denial-of-service outbid
        require(payable(prior).send(amount), "refund"); // bug: denial-of-service outbid
    }
    function conclude() external {
        require(offerEnds != 0 && block.timestamp >= offerEnds && msg.sender == offeror, "wait");
        require(buyoutPot == 0, "done");
        buyoutPot = offer;
        art.safeTransferFrom(address(this), msg.sender, artId);
    }
    function cash() external {
        require(buyoutPot != 0, "wait");
        _accrue(msg.sender);
        uint256 wad = buyoutPot * shards[msg.sender] / SHARDS;
        shards[msg.sender] = 0; // fix: reentrancy cash
        _transferEth(msg.sender, wad);
        shards[msg.sender] = 0; // bug: reentrancy cash
    }
    function collectRoyalties(address payable to) external {
        _accrue(msg.sender);
        uint256 wad = unpaid[msg.sender];
        unpaid[msg.sender] = 0; // fix: reentrancy collectRoyalties
        _transferEth(to, wad);
        unpaid[msg.sender] = 0; // bug: reentrancy collectRoyalties
    }
    function pushPage(uint256 offset) external {
        for (uint256 h = offset; h < offset + 50 && h < holders.length; h++) {
            address who = holders[h];
            _accrue(who);
            uint256 wad = unpaid[who];
            if (payable(who).send(wad)) unpaid[who] = 0;
        }
    }
}
