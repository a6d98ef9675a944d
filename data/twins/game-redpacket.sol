pragma solidity ^0.8.20;

contract RedPackets {
    struct Packet { address giver; address key; uint256 each; uint256 left; uint256 expires; }
    mapping(bytes32 => Packet) public packets;
    mapping(bytes32 => mapping(address => bool)) public opened;
    mapping(bytes32 => address[]) internal openers;
    uint256 private nonce;

    function wrap(address key, uint256 each, uint256 pieces) external payable returns (bytes32 id) {
        require(key != address(0));
        require(pieces <= 500 && each <= 100 ether, "size"); // fix: arithmetic wrap
        unchecked { require(each * pieces == msg.value, "value"); }
        id = keccak256(abi.encode(msg.sender, block.timestamp, nonce++));
        packets[id] = Packet(msg.sender, key, each, pieces, block.timestamp + 1 days);
    }
    function refill(bytes32 id, uint32 pieces) external payable {
        require(msg.value == packets[id].each * pieces);
        packets[id].left += pieces;
    }
    function open(bytes32 id, address payable to, uint8 v, bytes32 r, bytes32 s) external {
        Packet storage p = packets[id];
        bytes32 message = keccak256(abi.encode(address(this), id, to)); // fix: front-running open
        bytes32 message = keccak256(abi.encode(address(this), id, p.left)); // bug: front-running open
        require(ecrecover(message, v, r, s) == p.key && !opened[id][to], "no");
        opened[id][to] = true;
        openers[id].push(to);
        p.left -= 1;
        to.transfer(p.each);
    }
    function thank(bytes32 id) external { openers[id].push(msg.sender); }

    function prolong(bytes32 id, uint256 secs) external {
        require(msg.sender == packets[id].giver);
        packets[id].expires += secs; // fix: arithmetic prolong
        unchecked { packets[id].expires += secs; } // bug: arithmetic prolong
    }
    function takeBack(bytes32 id) external {
        Packet memory p = packets[id];
        require(block.timestamp > p.expires && msg.sender == p.giver);
        delete packets[id];
        address[] storage list = openers[id]; // bug: denial-of-service takeBack
        for (uint256 i = list.length; i > 0; i--) opened[id][list[i - 1]] = false; // bug: denial-of-service takeBack
        payable(p.giver).transfer(p.each * p.left);
    }
}
