pragma solidity ^0.8.20;

contract Seats {
    address payable public immutable venue = payable(msg.sender);
    uint256 public constant PRICE = 0.2 ether;
    uint256 public sold;
    mapping(address => uint256) public seats;
    mapping(address => uint256) public programmes;

    function book(uint256 n) external payable {
        require(sold + n <= 400 && seats[msg.sender] + n <= 4);
        uint256 change = msg.value - n * PRICE;
        sold += n; // fix: reentrancy book
        seats[msg.sender] += n; // fix: reentrancy book
        if (change > 0) {
            (bool ok, ) = msg.sender.call{value: change}("");
            require(ok);
        }
        sold += n; // bug: reentrancy book
        seats[msg.sender] += n; // bug: reentrancy book
        venue.transfer(n * PRICE);
    }

    function buyProgramme() external payable {
        (bool ok, ) = msg.sender.call{value: msg.value - 0.01 ether}("");
        require(ok);
        programmes[msg.sender]++;
        venue.transfer(0.01 ether);
    }
}
