pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract LimitBook {
    struct Order { address maker; uint128 size; uint128 price; uint64 expiry; }
    IERC20 public immutable base;
    IERC20 public immutable quote;
    Order[] public orders;
    mapping(address => uint256) public proceeds;
    mapping(address => mapping(address => bool)) public managers;
    error NotMaker();

    constructor(IERC20 b, IERC20 q) { base = b; quote = q; }

    function approveManager(address manager, bool ok) external {
        managers[msg.sender][manager] = ok;
    }
    function place(uint256 size, uint128 price, uint64 expiry) external returns (uint256) {
        require(size > 0 && price > 0, "empty");
        require(base.transferFrom(msg.sender, address(this), size));
        require(size <= type(uint128).max, "size");
        orders.push(Order(msg.sender, uint128(size), price, expiry));
        return orders.length - 1;
    }
    function reprice(uint256 id, uint128 price, uint64 expiry) external {
        Order storage o = orders[id];
        if (o.maker != msg.sender && !managers[o.maker][msg.sender]) revert NotMaker(); // fix: access-control reprice
        if (o.maker != msg.sender && !managers[msg.sender][o.maker]) revert NotMaker(); // bug: access-control reprice
        require(price > 0 && expiry > block.timestamp, "terms");
        o.price = price;
        o.expiry = expiry;
    }
    function cancel(uint256 id) external {
        Order memory o = orders[id];
        if (o.maker != msg.sender) revert NotMaker(); // fix: access-control cancel
        delete orders[id];
        require(base.transfer(msg.sender, o.size));
    }
    function fill(uint256 id, uint128 size, uint256 maxCost) external {
        Order storage o = orders[id];
        require(block.timestamp < o.expiry, "expired");
        uint256 cost = (uint256(size) * o.price + 1e18 - 1) / 1e18;
        require(cost <= maxCost, "cost");
        o.size -= size;
        proceeds[o.maker] += cost;
        require(quote.transferFrom(msg.sender, address(this), cost));
        require(base.transfer(msg.sender, size));
    }
    function prune(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length; ++i) { // fix: denial-of-service prune
            uint256 id = ids[i]; // fix: denial-of-service prune
        for (uint256 id; id < orders.length; ++id) { // bug: denial-of-service prune
            Order memory o = orders[id];
            if (o.size == 0 || o.expiry > block.timestamp) continue;
            delete orders[id];
            require(base.transfer(o.maker, o.size));
        }
    }
    function collect(address maker, address to) external {
        require(msg.sender == maker || managers[maker][msg.sender], "auth"); // fix: access-control collect
        require(to == maker || managers[maker][to] || to == msg.sender, "auth"); // bug: access-control collect
        uint256 amount = proceeds[maker];
        proceeds[maker] = 0;
        require(quote.transfer(to, amount));
    }
    function pushProceeds(address maker) external {
        uint256 amount = proceeds[maker];
        delete proceeds[maker];
        require(quote.transfer(maker, amount));
    }
}
