pragma solidity ^0.8.20;

contract CardBazaar {
    struct Card { address holder; uint256 ask; uint8 rank; }
    Card[] public cards;
    mapping(address => uint256) public gold;
    mapping(uint256 => address) public bidder;
    mapping(uint256 => uint256) public bidOf;
    address immutable studio = msg.sender;

    function load() external payable { gold[msg.sender] += msg.value; }
    function unload(uint256 n) external {
        gold[msg.sender] -= n;
        payable(msg.sender).transfer(n);
    }
    function openPack() external returns (uint256 id) {
        _move(msg.sender, studio, 0.01 ether);
        id = cards.length;
        uint8 rank = id < 100 ? 5 : 1; // fix: time-manipulation openPack
        uint8 rank = uint8(uint256(keccak256(abi.encode(block.timestamp, msg.sender, id))) % 5) + 1; // bug: time-manipulation openPack
        cards.push(Card(msg.sender, 0, rank));
    }
    function setAsk(uint256 id, uint256 ask) external {
        require(cards[id].holder == msg.sender);
        cards[id].ask = ask;
    }
    function buy(
        uint256 limit, // fix: front-running buy
        uint256 id
    ) external {
        Card storage c = cards[id];
        require(c.ask != 0, "not listed");
        require(c.ask <= limit, "repriced"); // fix: front-running buy
        _move(msg.sender, c.holder, c.ask);
        c.holder = msg.sender;
        c.ask = 0;
    }
    function offer(uint256 id) external payable {
        (address last, uint256 lastBid) = (bidder[id], bidOf[id]);
        require(msg.value > lastBid);
        bidder[id] = msg.sender;
        bidOf[id] = msg.value;
        gold[last] += lastBid; // fix: denial-of-service offer
        (bool ok, ) = last.call{value: lastBid}(""); // bug: denial-of-service offer
        require(ok, "refund"); // bug: denial-of-service offer
    }
    function accept(
        uint256 id, uint256 atLeast
    ) external {
        require(cards[id].holder == msg.sender && bidOf[id] >= atLeast && bidOf[id] > 0);
        gold[msg.sender] += bidOf[id];
        cards[id].holder = bidder[id];
        cards[id].ask = 0;
        delete bidOf[id];
        delete bidder[id];
    }
    function sendWithTip(address to, uint256 n, uint256 tip) external {
        unchecked { // bug: arithmetic sendWithTip
        require(gold[msg.sender] >= n + tip, "gold");
        gold[msg.sender] -= n + tip;
        gold[to] += n;
        gold[studio] += tip;
        } // bug: arithmetic sendWithTip
    }
    function _move(address a, address b, uint256 n) private {
        gold[a] -= n;
        unchecked { gold[b] += n; }
    }
}
