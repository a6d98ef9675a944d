pragma solidity ^0.8.20;

interface IERC721Receiver {
    function onERC721Received(address, address, uint256, bytes calldata) external returns (bytes4);
}
contract Badge {
    mapping(uint256 => address) public ownerOf;
    mapping(address => bool) public minted;
    uint256 public nextId;
    function mint() external payable {
        require(msg.value == 0.02 ether && !minted[msg.sender]);
        minted[msg.sender] = true; // fix: reentrancy mint
        _safeMint(msg.sender, nextId++);
        minted[msg.sender] = true; // bug: reentrancy mint
    }
    function _safeMint(address to, uint256 id) internal {
        ownerOf[id] = to;
        if (to.code.length > 0) {
            require(IERC721Receiver(to).onERC721Received(msg.sender, address(0), id, "") == IERC721Receiver.onERC721Received.selector);
        }
    }
}
