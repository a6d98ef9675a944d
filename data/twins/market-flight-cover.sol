pragma solidity ^0.8.20;

contract FlightCover {
    struct Flight { uint256 departs; uint256 exposure; uint8 outcome; }
    struct Ticket { address payable traveller; bytes32 flight; uint256 payout; }
    address public immutable underwriter;
    mapping(address => bool) public reporters;
    mapping(bytes32 => Flight) public flights;
    mapping(bytes32 => uint256[]) internal manifest;
    Ticket[] public tickets;
    uint256 public locked;
    error Restricted();

    constructor(address reporter) payable { underwriter = msg.sender; reporters[reporter] = true; }

    function listFlight(bytes32 code, uint256 departs) external {
        if (msg.sender != underwriter) revert Restricted(); // fix: access-control listFlight
        require(flights[code].departs == 0 && departs > block.timestamp, "listed");
        flights[code].departs = departs;
    }
    function insure(bytes32 code) external payable {
        Flight storage f = flights[code];
        require(block.timestamp + 1 days < f.departs && f.outcome == 0, "late");
        uint256 payout = msg.value * 8;
        locked += payout;
        f.exposure += payout;
        require(locked <= address(this).balance, "capacity");
        manifest[code].push(tickets.length);
        tickets.push(Ticket(payable(msg.sender), code, payout));
    }
    function report(bytes32 code, bool delayed) external {
        if (!reporters[msg.sender]) revert Restricted(); // fix: access-control report
        if (!reporters[tx.origin]) revert Restricted(); // bug: access-control report
        Flight storage f = flights[code];
        require(f.outcome == 0 && block.timestamp > f.departs, "state");
        f.outcome = delayed ? 2 : 1;
        if (!delayed) locked -= f.exposure;
    }
    function compensate(bytes32 code, uint256 seat) external {
        require(flights[code].outcome == 2, "on time");
        _pay(manifest[code][seat]); // fix: denial-of-service compensate
        for (seat = 0; seat < manifest[code].length; seat++) _pay(manifest[code][seat]); // bug: denial-of-service compensate
    }
    function endorse(uint256 id, address payable to) external {
        Ticket storage t = tickets[id];
        if (t.traveller != msg.sender) revert Restricted(); // fix: access-control endorse
        if (t.traveller == to) revert Restricted();
        t.traveller = to;
    }
    function rotateReporter(address next) external {
        if (!reporters[msg.sender]) revert Restricted();
        reporters[msg.sender] = false;
        reporters[next] = true;
    }
    function skim() external {
        if (msg.sender != underwriter) revert Restricted();
        (bool ok, ) = underwriter.call{value: address(this).balance - locked}("");
        require(ok, "send");
    }
    function _pay(uint256 id) private {
        Ticket storage t = tickets[id];
        uint256 amount = t.payout;
        t.payout = 0;
        locked -= amount;
        t.traveller.transfer(amount);
    }
}
