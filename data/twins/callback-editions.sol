pragma solidity ^0.8.20;

interface IReceiver { function onERC721Received(address, address, uint256, bytes calldata) external returns (bytes4); }
contract Base721 {
    mapping(uint256 => address) public ownerOf;
    mapping(address => uint256) public balanceOf;
    uint256 internal serial;
    function _mint(address to) internal returns (uint256 id) { id = ++serial; ownerOf[id] = to; balanceOf[to]++; }
    function _safeMint(address to) internal {
        uint256 id = _mint(to);
        if (to.code.length == 0) return;
        try IReceiver(to).onERC721Received(msg.sender, address(0), id, "") returns (bytes4 r) { require(r == 0x150b7a02); } catch { revert("receiver"); }
    }
}
contract Prints is Base721 {
    address public artist = msg.sender;
    mapping(address => uint256) public presaleQuota;
    mapping(address => uint256) public presaleBought;
    mapping(uint256 => bool) public companionTaken;
    uint256 public publicSold;
    uint256 public gifted;
    function setQuota(address a, uint256 q) external { require(msg.sender == artist); presaleQuota[a] = q; }
    function presale(uint256 qty) external payable {
        require(msg.value == qty * 0.03 ether, "price");
        require(presaleBought[msg.sender] + qty <= presaleQuota[msg.sender], "quota");
        for (uint256 i = 0; i < qty; i++) {
            _mint(msg.sender); // fix: reentrancy presale
            _safeMint(msg.sender); // bug: reentrancy presale
        }
        presaleBought[msg.sender] += qty;
    }
    function publicMint(uint256 qty) external payable {
        require(qty <= 5 && msg.value == qty * 0.06 ether);
        require(publicSold + qty <= 3000, "supply");
        publicSold += qty; // fix: reentrancy publicMint
        for (uint256 i = 0; i < qty; i++) _safeMint(msg.sender);
        publicSold += qty; // bug: reentrancy publicMint
    }
    function companions(uint256[] calldata ids) external {
        for (uint256 i = 0; i < ids.length; i++) {
            require(ids[i] <= 100 && ownerOf[ids[i]] == msg.sender && !companionTaken[ids[i]]);
            companionTaken[ids[i]] = true; // fix: reentrancy companions
            _safeMint(msg.sender);
            companionTaken[ids[i]] = true; // bug: reentrancy companions
        }
    }
    function gift(address to) external {
        require(msg.sender == artist && gifted < 50);
        _safeMint(to);
        gifted++;
    }
    function sweep() external { require(msg.sender == artist); payable(artist).transfer(address(this).balance); }
}
