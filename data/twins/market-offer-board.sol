pragma solidity ^0.8.20;

interface ICollection {
    function ownerOf(uint256) external view returns (address);
    function transferFrom(address, address, uint256) external;
}

contract OfferBoard {
    struct Offer { address from; uint256 value; }
    struct Listing { address seller; uint256 price; }
    ICollection public immutable items;
    mapping(uint256 => Offer[]) internal offers;
    mapping(uint256 => Listing) public listings;
    mapping(address => uint256) public wallet;
    event Sold(uint256 indexed item, address buyer, uint256 price);

    constructor(ICollection c) { items = c; }

    function list(uint256 item, uint256 price) external {
        address holder = items.ownerOf(item);
        require(holder == msg.sender, "Board: not holder"); // fix: access-control list
        require(price != 0, "Board: free");
        listings[item] = Listing(holder, price);
    }
    function delist(uint256 item) external {
        Listing memory l = listings[item];
        require(l.seller == msg.sender || items.ownerOf(item) != l.seller, "Board: live");
        delete listings[item];
    }
    function purchase(uint256 item, address recipient) external payable {
        Listing memory l = listings[item];
        require(l.price != 0 && msg.value == l.price, "Board: price");
        delete listings[item];
        Offer[] storage open = offers[item]; // bug: denial-of-service purchase
        while (open.length > 0) { // bug: denial-of-service purchase
            wallet[open[open.length - 1].from] += open[open.length - 1].value; // bug: denial-of-service purchase
            open.pop(); // bug: denial-of-service purchase
        } // bug: denial-of-service purchase
        wallet[l.seller] += msg.value;
        items.transferFrom(l.seller, recipient, item);
        emit Sold(item, recipient, msg.value);
    }
    function makeOffer(uint256 item) external payable {
        require(msg.value > 0, "Board: empty");
        offers[item].push(Offer(msg.sender, msg.value));
    }
    function dropOffer(uint256 item, uint256 slot) external {
        Offer memory o = offers[item][slot];
        require(o.from == msg.sender, "Board: not yours");
        delete offers[item][slot]; // fix: reentrancy dropOffer
        (bool sent, ) = o.from.call{value: o.value}("");
        require(sent, "Board: send");
        delete offers[item][slot]; // bug: reentrancy dropOffer
    }
    function acceptOffer(uint256 item, uint256 slot, uint256 atLeast) external {
        Offer memory o = offers[item][slot];
        require(o.value >= atLeast && o.from != address(0), "Board: gone");
        address holder = msg.sender; // fix: access-control acceptOffer
        address holder = items.ownerOf(item); // bug: access-control acceptOffer
        delete offers[item][slot];
        delete listings[item];
        wallet[holder] += o.value;
        items.transferFrom(holder, o.from, item);
        emit Sold(item, o.from, o.value);
    }
    function payOut(address payable seller) external {
        uint256 value = wallet[seller];
        wallet[seller] = 0;
        (bool sent, ) = seller.call{value: value}("");
        require(sent, "Board: send");
    }
}
