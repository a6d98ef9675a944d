pragma solidity ^0.8.20;

contract Preorders {
    enum Stage { None, Paid, Cancelled, Shipped }
    struct Order { address buyer; uint256 price; Stage stage; }
    address public immutable maker = msg.sender;
    Order[] public orders;

    function place() external payable {
        orders.push(Order(msg.sender, msg.value, Stage.Paid));
    }

    function cancel(uint256 id) external {
        Order storage o = orders[id];
        require(o.buyer == msg.sender && o.stage == Stage.Paid);
        o.stage = Stage.Cancelled; // fix: reentrancy cancel
        (bool ok, ) = o.buyer.call{value: o.price}("");
        require(ok);
        o.stage = Stage.Cancelled; // bug: reentrancy cancel
    }

    function ship(uint256 id) external {
        Order storage o = orders[id];
        require(msg.sender == maker && o.stage == Stage.Paid);
        (bool ok, ) = maker.call{value: o.price}("");
        require(ok);
        o.stage = Stage.Shipped;
    }
}
