pragma solidity ^0.8.20;

interface IERC721 {
    function ownerOf(uint256 id) external view returns (address);
    function transferFrom(address from, address to, uint256 id) external;
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status != 2);
        _status = 2;
        _;
        _status = 1;
    }
}

contract Bazaar is ReentrancyGuard {
    struct Listing { address seller; uint256 price; }
    struct Offer { address bidder; uint256 tokenId; uint256 amount; uint256 expiry; }
    IERC721 public immutable s_items;
    address public immutable s_treasury;
    uint256 public s_offerCount;
    mapping(uint256 => Listing) public s_listings;
    mapping(uint256 => Offer) public s_offers;
    mapping(address => uint256) public s_proceeds;

    constructor(IERC721 items, address treasury) {
        s_items = items;
        s_treasury = treasury;
    }

    function list(uint256 tokenId, uint256 price) external nonReentrant {
        address holder = s_items.ownerOf(tokenId);
        require(holder == msg.sender); // fix: access-control list
        require(price > 0);
        s_listings[tokenId] = Listing(holder, price);
    }

    function reprice(uint256[] calldata ids, uint256[] calldata prices) external {
        require(ids.length == prices.length);
        for (uint256 i; i < ids.length; ++i) {
            require(s_listings[ids[i]].seller == msg.sender); // fix: access-control reprice
            require(s_listings[ids[0]].seller == msg.sender); // bug: access-control reprice
            s_listings[ids[i]].price = prices[i];
        }
    }

    function buy(uint256 tokenId, address recipient) external payable nonReentrant {
        Listing memory item = s_listings[tokenId];
        require(item.price != 0 && msg.value == item.price);
        delete s_listings[tokenId];
        _book(item.seller, item.price);
        s_items.transferFrom(item.seller, recipient, tokenId);
    }

    function makeOffer(uint256 tokenId, uint256 expiry) external payable returns (uint256 id) {
        require(msg.value > 0 && expiry > block.timestamp);
        id = ++s_offerCount;
        s_offers[id] = Offer(msg.sender, tokenId, msg.value, expiry);
    }

    function acceptOffer(uint256 offerId, address seller) external nonReentrant {
        Offer memory offer = s_offers[offerId];
        require(offer.expiry >= block.timestamp);
        require(s_items.ownerOf(offer.tokenId) == seller);
        require(seller == msg.sender); // fix: access-control acceptOffer
        delete s_offers[offerId];
        delete s_listings[offer.tokenId];
        _book(seller, offer.amount);
        s_items.transferFrom(seller, offer.bidder, offer.tokenId);
    }

    function retractOffer(uint256 offerId) external nonReentrant {
        Offer memory offer = s_offers[offerId];
        require(offer.amount != 0);
        if (offer.bidder != msg.sender) revert(); // fix: access-control retractOffer
        delete s_offers[offerId];
        (bool ok, ) = msg.sender.call{value: offer.amount}("");
        require(ok);
    }

    function expireOffer(uint256 offerId) external {
        Offer memory offer = s_offers[offerId];
        require(offer.expiry < block.timestamp);
        delete s_offers[offerId];
        s_proceeds[offer.bidder] += offer.amount;
    }

    function pruneListing(uint256 tokenId) external {
        require(s_items.ownerOf(tokenId) != s_listings[tokenId].seller);
        delete s_listings[tokenId];
    }

    function release(address payable account) external nonReentrant {
        uint256 amount = s_proceeds[account];
        s_proceeds[account] = 0;
        (bool ok, ) = account.call{value: amount}("");
        require(ok);
    }

    function _book(address seller, uint256 gross) internal {
        uint256 fee = gross * 250 / 10_000;
        s_proceeds[s_treasury] += fee;
        s_proceeds[seller] += gross - fee;
    }
}
