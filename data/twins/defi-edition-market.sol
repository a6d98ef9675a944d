pragma solidity ^0.8.20;

interface IERC1155 {
    function safeTransferFrom(address from, address to, uint256 id, uint256 amount, bytes calldata data) external;
}

contract EditionMarket {
    struct Listing { address seller; IERC1155 collection; uint256 id; uint96 unitPrice; uint64 left; uint64 perWallet; }
    struct Offer { address buyer; IERC1155 collection; uint256 id; uint256 escrow; }
    Listing[] public listings;
    Offer[] public offers;
    mapping(uint256 => mapping(address => uint256)) public bought;
    mapping(address => uint256) public proceeds;
    address public immutable treasury = msg.sender;
    function onERC1155Received(address, address, uint256, uint256, bytes calldata) external pure returns (bytes4) {
        return 0xf23a6e61;
    }
    function list(IERC1155 collection, uint256 id, uint64 units, uint96 unitPrice, uint64 perWallet) external {
        collection.safeTransferFrom(msg.sender, address(this), id, units, "");
        listings.push(Listing(msg.sender, collection, id, unitPrice, units, perWallet));
    }
    function _credit(address seller, uint256 gross) internal {
        uint256 fee = gross * 250 / 10_000;
        proceeds[treasury] += fee;
        proceeds[seller] += gross - fee;
    }
    function purchase(uint256 listingId, uint64 units) external payable {
        Listing storage l = listings[listingId];
        require(msg.value == uint256(l.unitPrice) * units);
        require(bought[listingId][msg.sender] + units <= l.perWallet);
        l.left -= units;
        _credit(l.seller, msg.value);
        bought[listingId][msg.sender] += units; // fix: reentrancy purchase
        l.collection.safeTransferFrom(address(this), msg.sender, l.id, units, "");
        bought[listingId][msg.sender] += units; // bug: reentrancy purchase
    }
    function delist(uint256 listingId) external {
        Listing storage l = listings[listingId];
        require(l.seller == msg.sender);
        uint256 units = l.left;
        l.left = 0; // fix: reentrancy delist
        l.collection.safeTransferFrom(address(this), msg.sender, l.id, units, "");
        l.left = 0; // bug: reentrancy delist
    }
    function restock(uint256 listingId, uint256 units) external {
        Listing storage l = listings[listingId];
        require(l.seller == msg.sender);
        require(units <= type(uint64).max);
        l.collection.safeTransferFrom(msg.sender, address(this), l.id, units, "");
        l.left += uint64(units);
    }
    function makeOffer(IERC1155 collection, uint256 id) external payable {
        require(msg.value > 0);
        offers.push(Offer(msg.sender, collection, id, msg.value));
    }
    function lowerOffer(uint256 offerId, uint256 newAmount) external {
        Offer storage o = offers[offerId];
        require(o.buyer == msg.sender);
        uint256 back = o.escrow - newAmount;
        o.escrow = newAmount; // fix: reentrancy lowerOffer
        (bool sent,) = msg.sender.call{value: back}("");
        require(sent);
        o.escrow = newAmount; // bug: reentrancy lowerOffer
    }
    function acceptOffer(uint256 offerId, uint256 expected) external { // fix: front-running acceptOffer
    function acceptOffer(uint256 offerId) external { // bug: front-running acceptOffer
        Offer memory o = offers[offerId];
        require(o.escrow > 0);
        require(o.escrow >= expected); // fix: front-running acceptOffer
        delete offers[offerId];
        _credit(msg.sender, o.escrow);
        o.collection.safeTransferFrom(msg.sender, o.buyer, o.id, 1, "");
    }
    function cancelOffers(uint256[] calldata ids) external {
        uint256 total;
        for (uint256 i; i < ids.length; ++i) {
            require(offers[ids[i]].buyer == msg.sender);
            total += offers[ids[i]].escrow;
            delete offers[ids[i]];
        }
        (bool sent,) = msg.sender.call{value: total}("");
        require(sent);
    }
    function withdrawProceeds() external {
        uint256 due = proceeds[msg.sender];
        delete proceeds[msg.sender];
        (bool sent,) = msg.sender.call{value: due}("");
        require(sent);
    }
}
