pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

contract OrderLadder {
    using SafeERC20 for IERC20;
    struct Order { address maker; uint96 size; uint64 price; uint32 next; }
    IERC20 public immutable base;
    IERC20 public immutable quote;
    address public immutable operator = msg.sender;
    mapping(uint32 => Order) public asks;
    mapping(address => uint256) public baseFree;
    mapping(address => uint256) public quoteFree;
    uint32 public nonce;
    constructor(IERC20 b, IERC20 q) {
        base = b;
        quote = q;
    }
    function deposit(uint256 b, uint256 q) external {
        base.safeTransferFrom(msg.sender, address(this), b);
        quote.safeTransferFrom(msg.sender, address(this), q);
        baseFree[msg.sender] += b;
        quoteFree[msg.sender] += q;
    }
    function withdraw(uint256 b, uint256 q) external {
        baseFree[msg.sender] -= b;
        quoteFree[msg.sender] -= q;
        base.safeTransfer(msg.sender, b);
        quote.safeTransfer(msg.sender, q);
    }
    function place(uint96 size, uint64 price, uint32 hint) external returns (uint32 id) { // fix: denial-of-service place
    function place(uint96 size, uint64 price) external returns (uint32 id) { // bug: denial-of-service place
        require(size > 0 && price > 0);
        baseFree[msg.sender] -= size;
        uint32 prev = hint; // fix: denial-of-service place
        require(prev == 0 || (asks[prev].maker != address(0) && asks[prev].price <= price)); // fix: denial-of-service place
        require(asks[prev].next == 0 || asks[asks[prev].next].price > price); // fix: denial-of-service place
        uint32 prev; // bug: denial-of-service place
        while (asks[prev].next != 0 && asks[asks[prev].next].price <= price) { // bug: denial-of-service place
            prev = asks[prev].next; // bug: denial-of-service place
        } // bug: denial-of-service place
        id = ++nonce;
        asks[id] = Order(msg.sender, size, price, asks[prev].next);
        asks[prev].next = id;
    }
    function _take(uint32 id, uint256 want) internal returns (uint256 filled, uint256 cost) {
        Order storage o = asks[id];
        filled = want < o.size ? want : o.size;
        cost = (filled * o.price + 1e8 - 1) / 1e8;
        o.size -= uint96(filled);
        quoteFree[o.maker] += cost;
    }
    function marketBuy(uint256 want, uint256 maxCost) external { // fix: front-running marketBuy
    function marketBuy(uint256 want) external { // bug: front-running marketBuy
        uint256 spent;
        for (uint256 hops; hops < 40 && want > 0 && asks[0].next != 0; ++hops) {
            uint32 id = asks[0].next;
            (uint256 filled, uint256 cost) = _take(id, want);
            want -= filled;
            spent += cost;
            baseFree[msg.sender] += filled;
            if (asks[id].size == 0) {
                asks[0].next = asks[id].next;
                delete asks[id];
            }
        }
        require(spent <= maxCost); // fix: front-running marketBuy
        quoteFree[msg.sender] -= spent;
    }
    function lift(uint32 id, uint256 want) external {
        (uint256 filled, uint256 cost) = _take(id, want);
        quoteFree[msg.sender] -= cost;
        baseFree[msg.sender] += filled;
    }
    function shrink(uint32 id, uint256 by) external {
        Order storage o = asks[id];
        require(o.maker == msg.sender);
        require(by <= o.size); // fix: arithmetic shrink
        o.size -= uint96(by);
        baseFree[msg.sender] += by;
    }
    function cancelMany(uint32[] calldata ids) external {
        for (uint256 i; i < ids.length; ++i) {
            Order storage o = asks[ids[i]];
            require(o.maker == msg.sender);
            baseFree[msg.sender] += o.size;
            o.size = 0;
        }
    }
    function delist(uint256 steps) external { // fix: denial-of-service delist
    function delist() external { // bug: denial-of-service delist
        require(msg.sender == operator);
        uint32 id = asks[0].next;
        while (id != 0 && steps-- > 0) { // fix: denial-of-service delist
        while (id != 0) { // bug: denial-of-service delist
            Order memory o = asks[id];
            baseFree[o.maker] += o.size;
            delete asks[id];
            id = o.next;
        }
        asks[0].next = id;
    }
}
