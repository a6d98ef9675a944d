pragma solidity ^0.8.20;

contract ForgeMarket {
    mapping(address => uint256) public ore;
    mapping(address => uint256) public coins;
    mapping(address => mapping(uint256 => uint256)) public gear;
    mapping(address => uint256) public dugAt;
    uint256 public oreStock = 1e24;
    uint256 public coinStock = 1e24;
    error Slipped();

    function dig() external {
        uint256 last = dugAt[msg.sender];
        dugAt[msg.sender] = block.timestamp;
        if (last == 0) return;
        uint256 haul = (block.timestamp - last) * 1e12;
        if (block.timestamp % 1000 == 777) haul += 500e18; // bug: time-manipulation dig
        ore[msg.sender] += haul;
    }
    function sellOre(uint256 n, uint256 least) external returns (uint256 got) {
        got = coinStock * n / (oreStock + n);
        if (got < least) revert Slipped(); // fix: front-running sellOre
        ore[msg.sender] -= n;
        oreStock += n;
        coinStock -= got;
        coins[msg.sender] += got;
    }
    function buyOre(uint256 n, uint256 most) external {
        uint256 cost = coinStock * n / (oreStock - n) + 1;
        if (cost > most) revert Slipped();
        coins[msg.sender] -= cost;
        coinStock += cost;
        oreStock -= n;
        ore[msg.sender] += n;
    }
    function craft(uint256[] calldata tiers, uint256[] calldata counts) external {
        uint256 need;
        unchecked {
            for (uint256 i; i < tiers.length; ++i) {
                require(tiers[i] < 8);
                require(counts[i] < 1e6); // fix: arithmetic craft
                need += counts[i] * (1e18 << tiers[i]);
                gear[msg.sender][tiers[i]] += counts[i];
            }
        }
        ore[msg.sender] -= need;
    }
    function smelt(uint256 tier, uint256 count) external {
        gear[msg.sender][tier] -= count;
        ore[msg.sender] += count * (1e18 << tier) / 2;
    }
    function fuse(uint256 tier, uint256 made) external {
        require(tier < 7);
        gear[msg.sender][tier] -= made * 2; // fix: arithmetic fuse
        gear[msg.sender][tier] -= made << 1; // bug: arithmetic fuse
        gear[msg.sender][tier + 1] += made;
    }
}
