pragma solidity ^0.8.20;

contract Auction {
    address public highestBidder;
    uint256 public highestBid;
    mapping(address => uint256) public pendingReturns;
    function bid() external payable {
        require(msg.value > highestBid);
        pendingReturns[highestBidder] += highestBid;
        highestBidder = msg.sender;
        highestBid = msg.value;
    }
    function withdraw() external {
        uint256 amount = pendingReturns[msg.sender];
        if (amount > 0) {
            payable(msg.sender).transfer(amount); // fix: reentrancy withdraw
            (bool paid, ) = msg.sender.call{value: amount}(""); // bug: reentrancy withdraw
            require(paid, "failed"); // bug: reentrancy withdraw
            pendingReturns[msg.sender] = 0;
        }
    }
}
