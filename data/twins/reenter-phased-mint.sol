pragma solidity ^0.8.20;

interface IERC721Receiver { function onERC721Received(address, address, uint256, bytes calldata) external returns (bytes4); }
interface IPass { function ownerOf(uint256) external view returns (address); }

abstract contract Collectible {
    mapping(uint256 => address) public ownerOf;
    mapping(address => uint256) public balanceOf;
    uint256 internal _serial;

    function _mint(address to) internal returns (uint256 id) {
        id = ++_serial;
        ownerOf[id] = to;
        balanceOf[to] += 1;
    }

    function _safeMint(address to) internal {
        uint256 id = _mint(to);
        if (to.code.length > 0) {
            require(IERC721Receiver(to).onERC721Received(msg.sender, address(0), id, "") == IERC721Receiver.onERC721Received.selector);
        }
    }

    function _burn(uint256 id) internal {
        balanceOf[ownerOf[id]] -= 1;
        delete ownerOf[id];
    }
}

contract Lanterns is Collectible {
    address public owner = msg.sender;
    IPass public immutable pass;
    uint256 public constant PRICE = 0.04 ether;
    uint256 public publicSold;
    uint256 public teamMinted;
    uint256 public fusions;
    mapping(address => uint256) public allowlist;
    mapping(address => uint256) public bought;
    mapping(address => bool) public sampled;
    mapping(uint256 => bool) public passUsed;
    mapping(uint256 => uint256) public lastSpark;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }

    constructor(IPass p) {
        pass = p;
    }

    function allow(address who, uint256 n) external onlyOwner {
        allowlist[who] = n;
    }

    function presale() external {
        uint256 n = allowlist[msg.sender];
        require(n > 0);
        allowlist[msg.sender] = 0; // fix: reentrancy presale
        for (uint256 i; i < n; i++) {
            _safeMint(msg.sender);
        }
        allowlist[msg.sender] = 0; // bug: reentrancy presale
    }

    function publicSale(uint256 n) external payable {
        require(msg.value == n * PRICE);
        require(bought[msg.sender] + n <= 5 && publicSold + n <= 6000);
        bought[msg.sender] += n; // fix: reentrancy publicSale
        publicSold += n; // fix: reentrancy publicSale
        for (uint256 i; i < n; i++) {
            _safeMint(msg.sender);
        }
        bought[msg.sender] += n; // bug: reentrancy publicSale
        publicSold += n; // bug: reentrancy publicSale
    }

    function withPass(uint256 passId) external {
        require(pass.ownerOf(passId) == msg.sender && !passUsed[passId]);
        _mint(msg.sender); // fix: reentrancy withPass
        _safeMint(msg.sender); // bug: reentrancy withPass
        passUsed[passId] = true;
    }

    function spark(uint256 parent) external {
        require(parent <= 100 && ownerOf[parent] == msg.sender);
        require(block.timestamp > lastSpark[parent] + 90 days);
        lastSpark[parent] = block.timestamp; // fix: reentrancy spark
        _safeMint(msg.sender);
        lastSpark[parent] = block.timestamp; // bug: reentrancy spark
    }

    function sample() external payable {
        require(!sampled[msg.sender] && msg.value == PRICE / 2);
        _mint(msg.sender);
        sampled[msg.sender] = true;
    }

    function fuse(uint256 a, uint256 b) external {
        require(a != b && ownerOf[a] == msg.sender && ownerOf[b] == msg.sender);
        _burn(a);
        _burn(b);
        _safeMint(msg.sender);
        fusions++;
    }

    function teamMint(address to) external onlyOwner {
        require(teamMinted < 200);
        _safeMint(to);
        teamMinted++;
    }

    function proceeds() external onlyOwner {
        (bool ok, ) = owner.call{value: address(this).balance}("");
        require(ok);
    }
}
