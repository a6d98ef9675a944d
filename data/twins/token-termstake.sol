pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract TermSavings {
    struct Order { address user; uint112 principal; uint40 due; uint16 bonusBps; }
    IERC20 public immutable usd;
    address public manager;
    uint256 public budget;
    uint256 public count;
    mapping(uint256 => Order) public orders;

    constructor(IERC20 u) { usd = u; manager = msg.sender; }
    modifier managed() {
        require(msg.sender == manager, "manager");
        _;
    }
    function _book(address user, uint112 principal, uint8 months) private returns (uint256) {
        require(months >= 1 && months <= 24, "term");
        uint16 bps = uint16(months) * 40;
        budget -= uint256(principal) * bps / 1e4;
        orders[++count] = Order(user, principal, uint40(block.timestamp + uint256(months) * 30 days), bps);
        return count;
    }
    function fund(uint256 amount) external {
        require(usd.transferFrom(msg.sender, address(this), amount));
        budget += amount;
    }
    function stake(IERC20 coin, uint112 amount, uint8 months) external returns (uint256) {
        require(coin == usd, "coin"); // fix: access-control stake
        require(coin.transferFrom(msg.sender, address(this), amount));
        return _book(msg.sender, amount, months);
    }
    function giftOrder(address user, uint112 amount, uint8 months)
        external
        managed // fix: access-control giftOrder
        returns (uint256)
    {
        budget -= amount;
        return _book(user, amount, months);
    }
    function mature(uint256 id) external {
        Order memory o = orders[id];
        require(o.user != address(0) && block.timestamp >= o.due, "early");
        delete orders[id];
        require(usd.transfer(o.user, uint256(o.principal) * (1e4 + o.bonusBps) / 1e4));
    }
    function breakEarly(uint256 id) external {
        Order memory o = orders[id];
        require(o.user == msg.sender, "user"); // fix: access-control breakEarly
        require(block.timestamp < o.due, "matured");
        delete orders[id];
        uint256 fine = o.principal / 10;
        budget += fine + uint256(o.principal) * o.bonusBps / 1e4;
        require(usd.transfer(o.user, o.principal - fine));
    }
    function trim(uint256 id, uint256 amount) external {
        Order storage o = orders[id];
        require(o.user == msg.sender, "user");
        require(amount <= o.principal, "amount"); // fix: arithmetic trim
        o.principal -= uint112(amount);
        budget += amount / 10;
        require(usd.transfer(msg.sender, amount - amount / 10));
    }
    function reclaimBudget(address to, uint256 amount)
        external
        managed // fix: access-control reclaimBudget
    {
        budget -= amount;
        require(usd.transfer(to, amount));
    }
}
