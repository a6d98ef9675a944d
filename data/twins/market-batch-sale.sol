pragma solidity ^0.8.20;

interface ICoin { function mint(address, uint256) external; }

contract BatchSale {
    struct Bid { address payable bidder; uint256 paid; bool done; }
    ICoin public immutable coin;
    address public immutable issuer;
    uint256 public immutable closesAt;
    uint256 public constant SUPPLY = 1_000_000e18;
    uint256 public constant FLOOR = 100 ether;
    Bid[] public bids;
    uint256 public raised;
    uint256 public cursor;
    bool public cleared;
    bool public aborted;
    mapping(address => uint256) public stuck;

    constructor(ICoin c) { coin = c; issuer = msg.sender; closesAt = block.timestamp + 5 days; }

    function enter() external payable {
        require(block.timestamp < closesAt && !aborted, "over");
        bids.push(Bid(payable(msg.sender), msg.value, false));
        raised += msg.value;
    }
    function trim(uint256 index, uint256 by) external {
        Bid storage b = bids[index];
        require(block.timestamp < closesAt && !aborted, "over");
        require(b.bidder == msg.sender, "bidder"); // fix: access-control trim
        b.paid -= by;
        raised -= by;
        payable(msg.sender).transfer(by);
    }
    function abort() external {
        bool failed = block.timestamp >= closesAt && raised < FLOOR;
        require(!cleared, "cleared");
        require(failed || msg.sender == issuer, "running"); // fix: access-control abort
        require(failed || msg.sender != issuer, "running"); // bug: access-control abort
        aborted = true;
    }
    function clear() external {
        require(block.timestamp >= closesAt && !cleared && !aborted, "state");
        uint256 demand = raised; // fix: denial-of-service clear
        uint256 demand; // bug: denial-of-service clear
        for (uint256 j = bids.length; j > 0; j--) demand += bids[j - 1].paid; // bug: denial-of-service clear
        require(demand >= FLOOR, "floor");
        cleared = true;
        stuck[issuer] += demand;
    }
    function deliver(uint256 index) external {
        Bid storage b = bids[index];
        require(cleared && !b.done, "state");
        b.done = true;
        coin.mint(b.bidder, SUPPLY * b.paid / raised);
    }
    function refundNext(uint256 steps) external {
        require(aborted, "state");
        for (; steps > 0 && cursor < bids.length; steps--) {
            Bid memory b = bids[cursor++];
            if (!b.bidder.send(b.paid)) stuck[b.bidder] += b.paid; // fix: denial-of-service refundNext
            require(b.bidder.send(b.paid), "refund"); // bug: denial-of-service refundNext
        }
    }
    function recover(address account, address payable to) external {
        require(account == msg.sender, "account"); // fix: access-control recover
        require(account == tx.origin, "account"); // bug: access-control recover
        uint256 value = stuck[account];
        delete stuck[account];
        (bool ok, ) = to.call{value: value}("");
        require(ok, "send");
    }
}
