pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IRegistry { function hasRole(bytes32 role, address who) external view returns (bool); }
contract PerpMargin {
    struct Order { address trader; uint256 margin; uint256 size; uint256 limit; }
    struct Position { uint256 margin; uint256 size; uint256 entry; }
    bytes32 constant EXECUTOR = keccak256("EXECUTOR");
    bytes32 constant CLEARING = keccak256("CLEARING");
    IERC20 public immutable usdc;
    IRegistry public immutable acl;
    uint256 public nextOrder;
    mapping(address => uint128) public free;
    mapping(uint256 => Order) public orders;
    mapping(address => Position) public positions;
    modifier only(bytes32 role) { require(acl.hasRole(role, msg.sender), "role"); _; }
    constructor(IERC20 u, IRegistry r) { usdc = u; acl = r; }
    function fund(address trader, uint128 n) external {
        require(usdc.transferFrom(msg.sender, address(this), n));
        free[trader] += n;
    }
    function cashOut(uint256 n) external {
        require(n <= free[msg.sender], "margin"); // fix: arithmetic cashOut
        free[msg.sender] -= uint128(n);
        require(usdc.transfer(msg.sender, n));
    }
    function place(uint128 margin, uint256 size, uint256 limit) external returns (uint256 id) {
        require(size <= uint256(margin) * 20, "leverage");
        free[msg.sender] -= margin;
        id = nextOrder++;
        orders[id] = Order(msg.sender, margin, size, limit);
    }
    function cancel(uint256 id, address refundTo) external {
        Order memory o = orders[id];
        require(o.trader == msg.sender, "order"); // fix: access-control cancel
        require(o.trader != address(0), "order"); // bug: access-control cancel
        delete orders[id];
        require(usdc.transfer(refundTo, o.margin));
    }
    function fill(uint256 id, uint256 price)
        external
        only(EXECUTOR) // fix: access-control fill
    {
        Order memory o = orders[id];
        require(price > 0 && price <= o.limit, "limit");
        delete orders[id];
        Position storage p = positions[o.trader];
        require(p.size == 0, "open");
        p.margin += o.margin;
        p.size = o.size;
        p.entry = price;
    }
    function close(address trader, uint256 price) external only(EXECUTOR) {
        Position memory p = positions[trader];
        delete positions[trader];
        uint256 value = p.margin + p.size * price / p.entry;
        if (value > p.size) require(usdc.transfer(trader, value - p.size));
    }
    function settleFunding(address[] calldata traders, int128[] calldata deltas)
        external
        only(CLEARING) // fix: access-control settleFunding
    {
        for (uint256 i; i < traders.length; ++i) {
            if (deltas[i] >= 0) free[traders[i]] += uint128(deltas[i]);
            else free[traders[i]] -= uint128(-deltas[i]);
        }
    }
}
