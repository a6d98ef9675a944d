pragma solidity ^0.8.20;

contract ExitQueue {
    struct Ticket { address who; uint256 value; uint256 ready; }
    Ticket[] public queue;
    uint256 public head;
    mapping(address => uint256) public parked;

    function enqueue() external payable {
        queue.push(Ticket(msg.sender, msg.value, block.timestamp + 2 days));
    }

    function serve() external {
        uint256 at = head;
        Ticket memory t = queue[at];
        require(t.ready <= block.timestamp);
        head = at + 1; // fix: reentrancy serve
        (bool ok, ) = t.who.call{value: t.value, gas: 200000}("");
        if (!ok) parked[t.who] += t.value;
        head = at + 1; // bug: reentrancy serve
    }

    function unpark() external {
        uint256 value = parked[msg.sender];
        parked[msg.sender] = 0;
        (bool ok, ) = msg.sender.call{value: value}("");
        require(ok);
    }
}
