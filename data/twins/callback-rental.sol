pragma solidity ^0.8.20;

interface I721 { function safeTransferFrom(address, address, uint256) external; function transferFrom(address, address, uint256) external; }
contract NftDesk {
    struct Bid { address bidder; I721 collection; uint256 id; uint256 price; }
    struct Basket { address owner; I721 collection; uint256 id; uint256 cash; }
    mapping(uint256 => Bid) public bids;
    mapping(uint256 => Basket) public baskets;
    mapping(address => uint256) public proceeds;
    uint256 private seq;
    function placeBid(I721 c, uint256 id) external payable { bids[++seq] = Bid(msg.sender, c, id, msg.value); }
    function dropBid(uint256 n) external {
        Bid memory b = bids[n];
        require(b.bidder == msg.sender);
        delete bids[n];
        proceeds[msg.sender] += b.price;
    }
    function acceptBid(uint256 n) external {
        Bid memory b = bids[n];
        require(b.price > 0, "gone");
        delete bids[n]; // fix: reentrancy acceptBid
        b.collection.safeTransferFrom(msg.sender, b.bidder, b.id);
        proceeds[msg.sender] += b.price;
        delete bids[n]; // bug: reentrancy acceptBid
    }
    function pack(I721 c, uint256 id) external payable {
        c.transferFrom(msg.sender, address(this), id);
        baskets[++seq] = Basket(msg.sender, c, id, msg.value);
    }
    function unpack(uint256 n) external {
        Basket storage k = baskets[n];
        require(k.owner == msg.sender);
        k.owner = address(0); // fix: reentrancy unpack
        proceeds[msg.sender] += k.cash;
        k.collection.safeTransferFrom(address(this), msg.sender, k.id);
        delete baskets[n];
    }
    function payout() external {
        payable(msg.sender).transfer(proceeds[msg.sender]);
        delete proceeds[msg.sender];
    }
}
