pragma solidity ^0.8.20;

interface IFighter { function move(uint256 round) external returns (uint256); }
interface IGold { function mint(address, uint256) external; }
contract Arena {
    struct Player { uint32 energy; uint32 level; uint64 rested; bool chest; }
    IGold public immutable gold;
    mapping(address => Player) public players;
    mapping(address => uint256) public lastMove;
    constructor(IGold g) { gold = g; }
    modifier consults(IFighter bot) { lastMove[msg.sender] = bot.move(players[msg.sender].level); _; }
    modifier hasChest() { require(players[msg.sender].chest, "no chest"); _; }
    function recharge() external payable { require(msg.value == 0.01 ether); players[msg.sender].energy = 10; players[msg.sender].chest = true; }
    function fight(IFighter bot) external {
        Player memory p = players[msg.sender];
        require(p.energy > 0, "tired");
        p.energy -= 1;
        p.level += 1;
        players[msg.sender] = p; // fix: reentrancy fight
        lastMove[msg.sender] = bot.move(p.level);
        gold.mint(msg.sender, 5e18);
        players[msg.sender] = p; // bug: reentrancy fight
    }
    function openChest(IFighter bot)
        external
        consults(bot) // fix: reentrancy openChest
        hasChest
        consults(bot) // bug: reentrancy openChest
    {
        players[msg.sender].chest = false;
        gold.mint(msg.sender, 20e18);
    }
    function spar(IFighter bot) external consults(bot) { players[msg.sender].rested = uint64(block.timestamp); }
}
