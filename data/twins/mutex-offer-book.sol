pragma solidity ^0.8.20;

interface IERC721 {
    function safeTransferFrom(address, address, uint256) external;
}
contract Offers {
    struct Offer {
        address buyer;
        IERC721 nft;
        uint256 id;
        uint256 price;
    }
    Offer[] public offers;
    bool private running;
    modifier nonReentrant() {
        require(!running);
        running = true;
        _;
        running = false;
    }
    function makeOffer(IERC721 nft, uint256 id) external payable {
        offers.push(Offer(msg.sender, nft, id, msg.value));
    }
    function cancelOffer(uint256 i) external nonReentrant { // fix: reentrancy acceptOffer
    function cancelOffer(uint256 i) external { // bug: reentrancy acceptOffer
        Offer memory o = offers[i];
        require(o.buyer == msg.sender);
        delete offers[i];
        (bool success, ) = msg.sender.call{value: o.price}("");
        require(success, "failed");
    }
    function acceptOffer(uint256 i) external nonReentrant {
        Offer memory o = offers[i];
        require(o.price > 0);
        o.nft.safeTransferFrom(msg.sender, o.buyer, o.id);
        delete offers[i];
        (bool success, ) = msg.sender.call{value: o.price}("");
        require(success, "failed");
    }
}
