pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface ICoordinator { function request(uint32 words) external returns (uint256); }
contract DrawDesk {
    struct Ticket { address player; uint256 stake; }
    struct Cover { address buyer; uint256 payout; uint256 strike; uint256 day; }
    ICoordinator public immutable coordinator;
    address public immutable reporter;
    address public immutable house = msg.sender;
    uint256 public bankroll;
    mapping(uint256 => Ticket) public tickets;
    mapping(uint256 => uint256) public rainfall;
    mapping(address => uint256) public winnings;
    Cover[] public covers;
    constructor(ICoordinator c, address r) { require(r != address(0)); coordinator = c; reporter = r; }
    modifier from(address who) { require(msg.sender == who, "sender"); _; }
    function fund() external payable { bankroll += msg.value; }
    function play() external payable {
        bankroll -= msg.value;
        tickets[coordinator.request(1)] = Ticket(msg.sender, msg.value);
    }
    function deliverRandomness(uint256 id, uint256[] calldata words)
        external
        from(address(coordinator)) // fix: access-control deliverRandomness
    {
        Ticket memory t = tickets[id];
        delete tickets[id];
        if (words[0] % 100 < 48) winnings[t.player] += t.stake * 2;
        else bankroll += t.stake * 2;
    }
    function insure(uint256 day) external payable {
        require(day > block.timestamp / 1 days + 30, "soon");
        bankroll -= msg.value * 4;
        covers.push(Cover(msg.sender, msg.value * 5, 80, day));
    }
    function report(uint256 day, uint256 mm, uint8 v, bytes32 r, bytes32 s) external {
        require(rainfall[day] == 0, "known");
        bytes32 h = keccak256(abi.encode(address(this), block.chainid, day, mm)); // fix: access-control report
        require(ecrecover(h, v, r, s) == reporter, "signer"); // fix: access-control report
        rainfall[day] = mm + 1;
    }
    function settle(uint256 id) external {
        Cover memory c = covers[id];
        require(rainfall[c.day] != 0, "pending");
        delete covers[id];
        if (rainfall[c.day] > c.strike) winnings[c.buyer] += c.payout;
        else bankroll += c.payout;
    }
    function collect(address player, address to) external {
        require(player == msg.sender || to == player, "receiver"); // fix: access-control collect
        uint256 due = winnings[player];
        winnings[player] = 0;
        (bool ok, ) = to.call{value: due}("");
        require(ok);
    }
    function skim(uint256 amount) external from(house) {
        bankroll -= amount;
        (bool ok, ) = house.call{value: amount}("");
        require(ok); // fix: unchecked-call skim
    }
}
