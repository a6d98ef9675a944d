pragma solidity ^0.8.20;

interface IERC721 {
    function transferFrom(address, address, uint256) external;
    function safeTransferFrom(address, address, uint256) external;
}

contract Stable {
    IERC721 public immutable horses;
    mapping(uint256 => address) public rider;
    mapping(address => uint256) public purse;

    constructor(IERC721 h) {
        horses = h;
    }

    function board(uint256 id) external {
        horses.transferFrom(msg.sender, address(this), id);
        rider[id] = msg.sender;
    }

    function prize(uint256 id) external payable {
        require(rider[id] != address(0));
        purse[rider[id]] += msg.value;
    }

    function rideOut(uint256 id) external {
        require(rider[id] == msg.sender);
        uint256 won = purse[msg.sender];
        delete rider[id];
        purse[msg.sender] = 0; // fix: reentrancy rideOut
        horses.safeTransferFrom(address(this), msg.sender, id);
        purse[msg.sender] = 0; // bug: reentrancy rideOut
        payable(msg.sender).transfer(won);
    }
}
