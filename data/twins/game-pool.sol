pragma solidity ^0.8.20;

contract MatchdayPool {
    enum Phase { Open, Decided, Void }
    struct Slip { address payable fan; uint8 side; uint256 amount; }
    address public immutable judge = msg.sender;
    uint256 public immutable kickoff = block.timestamp + 5 days;
    Phase public phase;
    uint8 public outcome;
    Slip[] public slips;
    uint256[2] public backing;
    uint256 public paidUpTo;
    mapping(address => uint256) public missed;

    modifier during(Phase p) { require(phase == p, "phase"); _; }

    function back(uint8 side) external payable during(Phase.Open) {
        require(block.timestamp < kickoff && msg.value > 0);
        backing[side] += msg.value;
        slips.push(Slip(payable(msg.sender), side, msg.value));
    }
    function trim(uint256 id, uint256 by) external during(Phase.Open) {
        Slip storage s = slips[id];
        require(s.fan == msg.sender && block.timestamp < kickoff);
        require(by <= s.amount); // fix: arithmetic trim
        unchecked { s.amount -= by; }
        backing[s.side] -= by;
        s.fan.transfer(by);
    }
    function decide(uint8 side) external during(Phase.Open) {
        require(msg.sender == judge && backing[side] > 0);
        outcome = side;
        phase = Phase.Decided;
    }
    function abandon() external during(Phase.Open) {
        require(block.timestamp > kickoff + 10 days);
        phase = Phase.Void;
        uint256 n = slips.length; // bug: denial-of-service abandon
        for (uint256 i; i != n; ++i) { // bug: denial-of-service abandon
            missed[slips[i].fan] += slips[i].amount; // bug: denial-of-service abandon
            slips[i].amount = 0; // bug: denial-of-service abandon
        } // bug: denial-of-service abandon
    }
    function returnSlip(uint256 id) external during(Phase.Void) {
        missed[slips[id].fan] += slips[id].amount;
        slips[id].amount = 0;
    }
    function payWinners(uint256 steps) external during(Phase.Decided) {
        for (; steps > 0 && paidUpTo < slips.length; steps--) {
            Slip memory s = slips[paidUpTo++];
            if (s.side != outcome) continue;
            uint256 prize = s.amount * (backing[0] + backing[1]) / backing[outcome];
            s.fan.transfer(prize); // bug: denial-of-service payWinners
            missed[s.fan] += prize; // fix: denial-of-service payWinners
        }
    }
    function fetch() external {
        uint256 m = missed[msg.sender];
        delete missed[msg.sender];
        require(payable(msg.sender).send(m)); // fix: unchecked-call fetch
        payable(msg.sender).send(m); // bug: unchecked-call fetch
    }
}
