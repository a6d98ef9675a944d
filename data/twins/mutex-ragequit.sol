pragma solidity ^0.8.20;

contract Guild {
    mapping(address => uint256) public loot;
    uint256 public totalLoot;
    mapping(address => uint256) public lastSeen;
    function tribute() external payable {
        loot[msg.sender] += msg.value;
        totalLoot += msg.value;
    }
    function ping() external {
        lastSeen[msg.sender] = block.timestamp;
    }
    function ragequit(address receiver) external {
        uint256 mine = loot[msg.sender];
        require(mine > 0);
        totalLoot -= mine;
        loot[msg.sender] = 0; // fix: reentrancy ragequit
        _transferOut(receiver, mine);
        loot[msg.sender] = 0; // bug: reentrancy ragequit
        lastSeen[msg.sender] = block.timestamp;
    }
    function _transferOut(address to, uint256 amount) internal {
        (bool success, ) = to.call{value: amount}("");
        if (!success) revert();
    }
}
