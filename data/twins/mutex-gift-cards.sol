pragma solidity ^0.8.20;

contract GiftCards {
    struct Card {
        address owner;
        uint256 value;
        bool inUse;
    }
    mapping(uint256 => Card) public cards;
    uint256 public issued;
    function issue(address to) external payable {
        cards[++issued] = Card(to, msg.value, false);
    }
    function merge(uint256 from, uint256 into) external {
        require(cards[from].owner == msg.sender && from != into);
        require(!cards[from].inUse && !cards[into].inUse); // fix: reentrancy spend
        cards[into].value += cards[from].value;
        cards[from].value = 0;
    }
    function spend(uint256 id, address shop, uint256 amount) external {
        Card storage c = cards[id];
        require(c.owner == msg.sender && !c.inUse);
        c.inUse = true;
        uint256 rest = c.value - amount;
        (bool success, ) = shop.call{value: amount}("");
        require(success, "failed");
        c.value = rest;
        c.inUse = false;
    }
}
