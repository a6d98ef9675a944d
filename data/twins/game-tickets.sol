pragma solidity ^0.8.20;

interface IStable { function transferFrom(address, address, uint256) external returns (bool); function transfer(address, uint256) external returns (bool); }

contract FestivalGate {
    struct Show { address host; uint256 price; uint256 seats; uint256 takings; uint256 date; bool cancelled; address[] buyers; }
    IStable immutable cash;
    Show[] shows;
    mapping(uint256 => mapping(address => uint256)) public held;
    mapping(uint256 => mapping(address => uint256)) public paid;

    constructor(IStable c) { cash = c; }
    modifier hostOf(uint256 id) { require(shows[id].host == msg.sender, "host"); _; }

    function announce(uint256 price, uint256 seats, uint256 date) external {
        Show storage s = shows.push();
        (s.host, s.price, s.seats, s.date) = (msg.sender, price, seats, date);
    }
    function reprice(uint256 id, uint256 price) external hostOf(id) { shows[id].price = price; }

    function book(uint256 id, uint256 qty, uint256 ceiling) external {
        Show storage s = shows[id];
        require(!s.cancelled && block.timestamp < s.date);
        uint256 total = s.price * qty;
        require(total <= ceiling, "dearer"); // fix: front-running book
        s.seats -= qty;
        s.takings += total;
        s.buyers.push(msg.sender);
        held[id][msg.sender] += qty;
        paid[id][msg.sender] += total;
        require(cash.transferFrom(msg.sender, address(this), total));
    }
    function pass(uint256 id, address friend, uint256 qty) external {
        mapping(address => uint256) storage book_ = held[id];
        require(qty <= book_[msg.sender], "not held"); // fix: arithmetic pass
        unchecked {
            book_[msg.sender] -= qty;
            book_[friend] += qty;
        }
    }
    function cancel(uint256 id) external hostOf(id) {
        Show storage s = shows[id];
        require(block.timestamp < s.date);
        s.cancelled = true;
        for (uint256 b; b < s.buyers.length; b++) _refund(id, s.buyers[b]); // bug: denial-of-service cancel
    }
    function refundMany(uint256 id, address[] calldata who) external {
        require(shows[id].cancelled);
        for (uint256 b; b < who.length; b++) _refund(id, who[b]);
    }
    function payHost(uint256 id) external {
        Show storage s = shows[id];
        require(!s.cancelled && block.timestamp > s.date);
        uint256 n = s.takings;
        s.takings = 0;
        require(cash.transfer(s.host, n)); // fix: unchecked-call payHost
        address(cash).call(abi.encodeWithSelector(IStable.transfer.selector, s.host, n)); // bug: unchecked-call payHost
    }
    function _refund(uint256 id, address a) private {
        uint256 n = paid[id][a];
        paid[id][a] = 0;
        require(cash.transfer(a, n));
    }
}
