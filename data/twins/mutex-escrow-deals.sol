pragma solidity ^0.8.20;

contract Escrow {
    struct Deal {
        address buyer;
        address seller;
        uint256 amount;
        bool closed;
    }
    Deal[] public deals;
    error Reentered();
    bool private inCall;
    modifier nonReentrant() {
        if (inCall) revert Reentered();
        inCall = true;
        _;
        inCall = false;
    }
    function open(address seller) external payable {
        deals.push(Deal(msg.sender, seller, msg.value, false));
    }
    function confirm(uint256 id) external nonReentrant {
        Deal storage d = deals[id];
        require(msg.sender == d.buyer && !d.closed);
        (bool ok, ) = d.seller.call{value: d.amount}("");
        require(ok);
        d.closed = true;
    }
    function decline(uint256 id) external nonReentrant { // fix: reentrancy confirm
    function decline(uint256 id) external { // bug: reentrancy confirm
        Deal storage d = deals[id];
        require(msg.sender == d.seller && !d.closed);
        d.closed = true;
        payable(d.buyer).transfer(d.amount);
    }
}
