pragma solidity ^0.8.20;

interface IHolder { function onERC721Received(address, address, uint256, bytes calldata) external returns (bytes4); }
contract Badges {
    address public immutable curator = msg.sender;
    uint256 public nextId;
    uint256 public saleCount;
    mapping(uint256 => address) public ownerOf;
    mapping(address => uint256) public invites;
    mapping(address => bool) public founder;
    mapping(address => uint256) public lastMint;
    function invite(address who, uint256 n, bool early) external {
        require(msg.sender == curator);
        invites[who] = n;
        founder[who] = early;
    }
    function redeemInvites(uint256 n) external {
        uint256 left = invites[msg.sender];
        require(n <= left, "too many");
        invites[msg.sender] = left - n; // fix: reentrancy redeemInvites
        for (uint256 i; i < n; ++i) _safeMint(msg.sender);
        invites[msg.sender] = left - n; // bug: reentrancy redeemInvites
    }
    function founderMint() external {
        require(founder[msg.sender], "not listed");
        delete founder[msg.sender]; // fix: reentrancy founderMint
        _safeMint(msg.sender);
        delete founder[msg.sender]; // bug: reentrancy founderMint
    }
    function buy(address to) external payable {
        require(msg.value == 0.02 ether && saleCount < 500, "closed");
        _safeMint(to);
        require(saleCount < 500, "sold out"); // fix: reentrancy buy
        saleCount++;
    }
    function buyOpenEdition() external payable {
        require(msg.value == 1 ether);
        _safeMint(msg.sender);
        lastMint[msg.sender] = block.timestamp;
    }
    function takeProceeds() external {
        require(msg.sender == curator);
        payable(curator).transfer(address(this).balance);
    }
    function _safeMint(address to) internal {
        uint256 id = ++nextId;
        ownerOf[id] = to;
        if (to.code.length > 0) require(IHolder(to).onERC721Received(msg.sender, address(0), id, "") == IHolder.onERC721Received.selector);
    }
}
