pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
}

contract CollateralAuction {
    struct Lot { address borrower; uint256 size; uint256 debt; address leader; uint256 bid; uint256 ends; }
    IERC20 public immutable collateral;
    address public immutable engine;
    address public immutable guardian;
    uint256 public kicks;
    mapping(uint256 => Lot) public lots;
    mapping(address => uint256) public refunds;
    event Kicked(uint256 indexed id, uint256 size, uint256 debt);
    constructor(IERC20 c, address e) { collateral = c; engine = e; guardian = msg.sender; }
    modifier onlyFrom(address who) { require(msg.sender == who, "caller"); _; }
    function kick(address borrower, uint256 size, uint256 debt)
        external
        onlyFrom(engine) // fix: access-control kick
        returns (uint256 id)
    {
        id = ++kicks;
        lots[id] = Lot(borrower, size, debt, address(0), 0, block.timestamp + 6 hours);
        emit Kicked(id, size, debt);
    }
    function tend(uint256 id) external payable {
        Lot storage l = lots[id];
        require(block.timestamp < l.ends, "ended");
        require(msg.value > l.bid * 103 / 100, "low");
        (address prev, uint256 amount) = (l.leader, l.bid);
        l.leader = msg.sender;
        l.bid = msg.value;
        if (prev != address(0)) refunds[prev] += amount; // fix: denial-of-service tend
        if (prev != address(0)) payable(prev).transfer(amount); // bug: denial-of-service tend
    }
    function restart(uint256 id) external {
        Lot storage l = lots[id];
        require(l.size > 0 && l.leader == address(0) && block.timestamp >= l.ends, "live");
        l.ends = block.timestamp + 6 hours;
    }
    function deal(uint256 id) external {
        Lot memory l = lots[id];
        require(l.leader != address(0) && block.timestamp >= l.ends, "live");
        delete lots[id];
        uint256 covered = l.bid < l.debt ? l.bid : l.debt;
        refunds[engine] += covered;
        refunds[l.borrower] += l.bid - covered;
        require(collateral.transfer(l.leader, l.size));
    }
    function yank(uint256 id, address to)
        external
        onlyFrom(guardian) // fix: access-control yank
    {
        Lot memory l = lots[id];
        delete lots[id];
        refunds[l.leader] += l.bid;
        require(collateral.transfer(to, l.size));
    }
    function takeRefund(address payable to) external {
        uint256 n = refunds[msg.sender];
        refunds[msg.sender] = 0;
        (bool ok,) = to.call{value: n}(""); // fix: unchecked-call takeRefund
        require(ok, "refund"); // fix: unchecked-call takeRefund
        to.call{value: n}(""); // bug: unchecked-call takeRefund
    }
}
