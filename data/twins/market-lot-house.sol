pragma solidity ^0.8.20;

interface INft { function transferFrom(address, address, uint256) external; }

contract LotHouse {
    struct Lot { address seller; address leader; uint256 tokenId; uint256 top; uint256 reserve; uint256 closes; }
    INft public immutable art;
    uint256 public lotCount;
    mapping(uint256 => Lot) public lots;
    mapping(address => uint256) public owed;
    event Bid(uint256 indexed id, address bidder, uint256 amount);

    modifier sellerOf(uint256 id) {
        require(lots[id].seller == msg.sender, "not seller");
        _;
    }
    constructor(INft a) { art = a; }

    function consign(uint256 tokenId, uint256 reserve) external returns (uint256 id) {
        id = ++lotCount;
        lots[id] = Lot(msg.sender, address(0), tokenId, 0, reserve, block.timestamp + 3 days);
        art.transferFrom(msg.sender, address(this), tokenId);
    }
    function bid(uint256 id) external payable {
        Lot storage l = lots[id];
        require(block.timestamp < l.closes, "closed");
        require(msg.value >= l.reserve && msg.value > l.top + l.top / 20, "low");
        (address prev, uint256 prevBid) = (l.leader, l.top);
        l.leader = msg.sender;
        l.top = msg.value;
        if (l.closes - block.timestamp < 10 minutes) l.closes = block.timestamp + 10 minutes;
        if (prev != address(0)) {
            owed[prev] += prevBid; // fix: denial-of-service bid
            _send(prev, prevBid); // bug: denial-of-service bid
        }
        emit Bid(id, msg.sender, msg.value);
    }
    function lowerReserve(uint256 id, uint256 reserve)
        external
        sellerOf(id) // fix: access-control lowerReserve
    {
        Lot storage l = lots[id];
        require(l.leader == address(0) && reserve < l.reserve, "live");
        l.reserve = reserve;
    }
    function pull(uint256 id, address to)
        external
        sellerOf(id) // fix: access-control pull
    {
        Lot memory l = lots[id];
        require(l.seller != address(0) && l.leader == address(0), "has bids");
        delete lots[id];
        art.transferFrom(address(this), to, l.tokenId);
    }
    function extend(uint256 id) external sellerOf(id) {
        require(lots[id].leader == address(0), "has bids");
        lots[id].closes = block.timestamp + 3 days;
    }
    function hammer(uint256 id) external {
        Lot memory l = lots[id];
        require(l.leader != address(0) && block.timestamp >= l.closes, "open");
        delete lots[id];
        owed[l.seller] += l.top;
        art.transferFrom(address(this), l.leader, l.tokenId);
    }
    function cashOut() external {
        uint256 amount = owed[msg.sender];
        owed[msg.sender] = 0; // fix: reentrancy cashOut
        _send(msg.sender, amount);
        owed[msg.sender] = 0; // bug: reentrancy cashOut
    }
    function _send(address to, uint256 amount) internal {
        (bool ok, ) = to.call{value: amount}("");
        require(ok, "send");
    }
}
