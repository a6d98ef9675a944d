pragma solidity ^0.8.20;

contract TokenSale {
    mapping(address => uint256) public balanceOf;
    uint256 public sold;
    uint256 public constant CAP = 10000;
    uint256 public constant PRICE = 0.001 ether;
    address public immutable seller = msg.sender;
    function buy(uint256 count) external payable {
        require(sold + count <= CAP);
        uint256 cost = count * PRICE;
        require(msg.value >= cost);
        sold += count; // fix: reentrancy buy
        if (msg.value > cost) {
            (bool ok, ) = msg.sender.call{value: msg.value - cost}("");
            require(ok);
        }
        sold += count; // bug: reentrancy buy
        balanceOf[msg.sender] += count;
    }
    function takeProceeds() external {
        require(msg.sender == seller);
        (bool ok, ) = seller.call{value: address(this).balance}("");
        require(ok);
    }
}
