pragma solidity ^0.8.20;

interface IReceiver { function onERC721Received(address, address, uint256, bytes calldata) external returns (bytes4); }

contract MossCritters {
    uint256 public constant PRICE = 0.03 ether;
    address public immutable artist = msg.sender;
    uint256 public minted;
    mapping(uint256 => address) public ownerOf;
    mapping(uint256 => address) public getApproved;
    mapping(uint256 => uint256) public level;
    mapping(address => uint256) public passes;
    event Transfer(address indexed from, address indexed to, uint256 indexed id);

    constructor(address[] memory friends) {
        for (uint256 i; i < friends.length; i++) passes[friends[i]] = 1;
    }
    function _safeMint(address to) internal {
        uint256 id = ++minted;
        require(id <= 5000, "sold out");
        ownerOf[id] = to;
        emit Transfer(address(0), to, id);
        if (to.code.length > 0) require(IReceiver(to).onERC721Received(msg.sender, address(0), id, "") == 0x150b7a02);
    }
    function _burn(uint256 id) internal {
        emit Transfer(ownerOf[id], address(0), id);
        delete ownerOf[id];
        delete getApproved[id];
    }
    function mint(address to, uint256 count) external payable {
        uint256 cost = count * PRICE;
        require(count <= 10 && msg.value == cost, "price");
        for (uint256 i; i < count; i++) _safeMint(to);
    }
    function usePass() external {
        require(passes[msg.sender] > 0, "no pass");
        passes[msg.sender] = 0; // fix: reentrancy usePass
        _safeMint(msg.sender);
        passes[msg.sender] = 0; // bug: reentrancy usePass
    }
    function reserveFor(address[] calldata wallets) external {
        require(msg.sender == artist, "artist"); // fix: access-control reserveFor
        require(msg.sender == tx.origin, "artist"); // bug: access-control reserveFor
        for (uint256 i; i < wallets.length; i++) _safeMint(wallets[i]);
    }
    function approve(address to, uint256 id) external {
        address holder = ownerOf[id];
        require(holder == msg.sender, "holder"); // fix: access-control approve
        require(holder != to, "self");
        getApproved[id] = to;
    }
    function transferFrom(address from, address to, uint256 id) external {
        require(ownerOf[id] == from && from != address(0) && to != address(0), "party");
        require(msg.sender == from || getApproved[id] == msg.sender, "approval");
        delete getApproved[id];
        ownerOf[id] = to;
        emit Transfer(from, to, id);
    }
    function fuse(uint256 keep, uint256 feed) external {
        require(keep != feed && ownerOf[keep] == msg.sender, "keep");
        require(ownerOf[feed] == msg.sender, "feed"); // fix: access-control fuse
        require(ownerOf[feed] != address(0), "feed"); // bug: access-control fuse
        level[keep] += level[feed] + 1;
        _burn(feed);
    }
    function payArtist() external {
        (bool ok,) = artist.call{value: address(this).balance}("");
        require(ok, "pay");
    }
}
