pragma solidity ^0.8.20;

interface IReceiver { function onERC721Received(address, address, uint256, bytes calldata) external returns (bytes4); }

contract Badge {
    address public immutable issuer = msg.sender;
    mapping(uint256 => address) public ownerOf;
    mapping(address => bool) public invited;
    uint256 public next;
    uint256 public honorary;

    function invite(address guest) external {
        require(msg.sender == issuer);
        invited[guest] = true;
    }

    function accept() external {
        require(invited[msg.sender]);
        invited[msg.sender] = false; // fix: reentrancy accept
        _safeMint(msg.sender);
        invited[msg.sender] = false; // bug: reentrancy accept
    }

    function honour(address guest) external {
        require(msg.sender == issuer && honorary < 10);
        _safeMint(guest);
        honorary++;
    }

    function _safeMint(address to) private {
        uint256 id = ++next;
        ownerOf[id] = to;
        if (to.code.length > 0) require(IReceiver(to).onERC721Received(msg.sender, address(0), id, "") == 0x150b7a02);
    }
}
