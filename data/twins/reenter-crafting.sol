pragma solidity ^0.8.20;

interface IERC1155Receiver { function onERC1155Received(address, address, uint256, uint256, bytes calldata) external returns (bytes4); }

contract Items {
    address public immutable forge = msg.sender;
    mapping(address => mapping(uint256 => uint256)) public balanceOf;

    function mint(address to, uint256 id, uint256 n) external {
        require(msg.sender == forge);
        balanceOf[to][id] += n;
        if (to.code.length != 0) {
            require(IERC1155Receiver(to).onERC1155Received(forge, address(0), id, n, "") == 0xf23a6e61);
        }
    }

    function burn(address from, uint256 id, uint256 n) external {
        require(msg.sender == forge);
        balanceOf[from][id] -= n;
    }
}

contract Forge {
    uint256 constant ORE = 1;
    uint256 constant BLADE = 2;
    uint256 constant RELIC = 3;
    struct Miner { uint256 picks; uint256 dugAt; uint256 smelting; uint256 doneAt; uint256 xp; }
    Items public immutable items = new Items();
    address payable public immutable studio = payable(msg.sender);
    mapping(address => Miner) public miners;
    mapping(address => mapping(uint256 => bool)) public questPaid;
    uint256 public relicsLeft = 50;
    uint256 public bladesSalvaged;

    function buyPick() external payable {
        require(msg.value == 0.02 ether);
        Miner storage m = miners[msg.sender];
        studio.transfer(msg.value);
        m.picks += 1;
        m.dugAt = block.timestamp;
    }

    function dig() external {
        Miner storage m = miners[msg.sender];
        uint256 ore = m.picks * (block.timestamp - m.dugAt) / 1 hours;
        require(ore > 0);
        m.xp += ore;
        m.dugAt = block.timestamp; // fix: reentrancy dig
        items.mint(msg.sender, ORE, ore);
        m.dugAt = block.timestamp; // bug: reentrancy dig
    }

    function smelt(uint256 blades) external {
        Miner storage m = miners[msg.sender];
        require(m.smelting == 0);
        items.burn(msg.sender, ORE, blades * 30);
        m.smelting = blades;
        m.doneAt = block.timestamp + 6 hours;
    }

    function quench() external {
        Miner storage m = miners[msg.sender];
        uint256 blades = m.smelting;
        require(blades > 0 && block.timestamp >= m.doneAt);
        m.smelting = 0; // fix: reentrancy quench
        items.mint(msg.sender, BLADE, blades);
        m.smelting = 0; // bug: reentrancy quench
    }

    function salvage(uint256 blades) external {
        items.burn(msg.sender, BLADE, blades);
        items.mint(msg.sender, ORE, blades * 12);
        bladesSalvaged += blades;
    }

    function quest(uint256 tier) external {
        require(tier > 0 && tier <= 10);
        require(miners[msg.sender].xp >= tier * 500 && !questPaid[msg.sender][tier]);
        questPaid[msg.sender][tier] = true; // fix: reentrancy quest
        items.mint(msg.sender, BLADE, tier);
        questPaid[msg.sender][tier] = true; // bug: reentrancy quest
    }

    function enshrine() external {
        uint256 left = relicsLeft;
        require(left > 0);
        items.burn(msg.sender, BLADE, 100);
        relicsLeft = left - 1; // fix: reentrancy enshrine
        items.mint(msg.sender, RELIC, 1);
        relicsLeft = left - 1; // bug: reentrancy enshrine
    }

    function compensate(address player, uint256 ore) external {
        require(msg.sender == studio);
        items.mint(player, ORE, ore);
        miners[player].dugAt = block.timestamp;
    }
}
