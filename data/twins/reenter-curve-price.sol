pragma solidity ^0.8.20;

interface IBuyer { function onKeys(uint256 id) external; }

contract StepAuction {
    address payable public immutable house = payable(msg.sender);
    uint256 public price = 0.1 ether;
    uint256 public lots;
    mapping(uint256 => address) public holder;
    mapping(uint256 => uint256) public movedAt;

    function buyLot(uint256 maxPrice) external payable {
        require(price <= maxPrice && msg.value == price);
        uint256 id = ++lots;
        holder[id] = msg.sender;
        house.transfer(msg.value);
        price += price / 10; // fix: reentrancy buyLot
        if (msg.sender.code.length != 0) IBuyer(msg.sender).onKeys(id);
        price += price / 10; // bug: reentrancy buyLot
    }

    function handOver(uint256 id, address to) external {
        require(holder[id] == msg.sender);
        holder[id] = to;
        if (to.code.length != 0) IBuyer(to).onKeys(id);
        movedAt[id] = block.timestamp;
    }
}
