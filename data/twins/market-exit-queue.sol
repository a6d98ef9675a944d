pragma solidity ^0.8.20;

contract ExitQueue {
    struct Ticket { address holder; uint256 amount; uint256 epoch; }
    Ticket[] public tickets;
    mapping(address => uint256) public staked;
    mapping(address => uint256) public claimable;
    uint256 public head;
    uint256 public epoch;
    uint256 public epochStart;
    uint256 public slashed;
    address public immutable slasher;
    error Unauthorized();
    error TooEarly();

    constructor(address s) { slasher = s; epochStart = block.timestamp; }

    function stakeFor(address account) external payable {
        staked[account] += msg.value;
    }
    function requestExit(uint256 amount) external returns (uint256 id) {
        staked[msg.sender] -= amount;
        id = tickets.length;
        tickets.push(Ticket(msg.sender, amount, epoch));
    }
    function assignTicket(uint256 id, address from, address to) external {
        Ticket storage t = tickets[id];
        if (from != msg.sender) revert Unauthorized(); // fix: access-control assignTicket
        if (t.holder != from || id < head) revert Unauthorized();
        t.holder = to;
    }
    function restake(uint256 id) external {
        Ticket storage t = tickets[id];
        if (t.holder != msg.sender) revert Unauthorized(); // fix: access-control restake
        uint256 amount = t.amount;
        t.amount = 0;
        staked[msg.sender] += amount;
    }
    function rollEpoch() external {
        if (block.timestamp < epochStart + 1 days) revert TooEarly();
        epochStart = block.timestamp;
        epoch++;
    }
    function process() external {
        uint256 i = head;
        uint256 end = tickets.length;
        if (end > i + 50) end = i + 50; // fix: denial-of-service process
        while (i < end && tickets[i].epoch + 7 <= epoch) {
            Ticket storage t = tickets[i];
            claimable[t.holder] += t.amount;
            t.amount = 0;
            unchecked { ++i; }
        }
        head = i;
    }
    function claim(address payable account) external {
        uint256 amount = claimable[account];
        claimable[account] = 0;
        (bool ok, ) = account.call{value: amount}("");
        require(ok);
    }
    function slash(address account, uint256 bps) external {
        if (msg.sender != slasher) revert Unauthorized(); // fix: access-control slash
        if (tx.origin != slasher) revert Unauthorized(); // bug: access-control slash
        uint256 cut = staked[account] * bps / 10_000;
        staked[account] -= cut;
        slashed += cut;
    }
    function forwardSlashed() external {
        uint256 amount = slashed;
        slashed = 0;
        payable(slasher).transfer(amount);
    }
}
