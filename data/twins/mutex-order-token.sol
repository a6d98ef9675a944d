pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}
contract BuyOrders {
    struct Order {
        address maker;
        IERC20 token;
        uint256 want;
        uint256 escrow;
    }
    mapping(uint256 => Order) public orders;
    uint256 public next;
    function place(IERC20 token, uint256 want) external payable {
        orders[next++] = Order(msg.sender, token, want, msg.value);
    }
    function fill(uint256 id) external {
        Order memory o = orders[id];
        require(o.escrow > 0);
        delete orders[id]; // fix: reentrancy fill
        require(o.token.transferFrom(msg.sender, o.maker, o.want));
        delete orders[id]; // bug: reentrancy fill
        payable(msg.sender).transfer(o.escrow);
    }
    function revoke(uint256 id) external {
        require(orders[id].maker == msg.sender);
        uint256 amount = orders[id].escrow;
        delete orders[id]; // fix: reentrancy revoke
        (bool ok, ) = msg.sender.call{value: amount}("");
        if (!ok) revert();
        delete orders[id]; // bug: reentrancy revoke
    }
}
