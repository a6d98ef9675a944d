pragma solidity ^0.8.20;

contract Seats {
    mapping(uint256 => address) public seatOwner;
    uint256 public constant FARE = 0.03 ether;
    function reserve(uint256 seat) external payable {
        require(msg.value == FARE && seatOwner[seat] == address(0));
        seatOwner[seat] = msg.sender;
    }
    function cancelMany(uint256[] calldata seats) external {
        for (uint256 i = 0; i < seats.length; i++) {
            require(seatOwner[seats[i]] == msg.sender);
            delete seatOwner[seats[i]]; // fix: reentrancy cancelMany
            (bool sent, ) = msg.sender.call{value: FARE}("");
            require(sent);
            delete seatOwner[seats[i]]; // bug: reentrancy cancelMany
        }
    }
    function cancelOne(uint256 seat) external {
        require(seatOwner[seat] == msg.sender);
        delete seatOwner[seat];
        (bool sent, ) = msg.sender.call{value: FARE}("");
        require(sent);
    }
}
