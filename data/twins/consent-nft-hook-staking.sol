pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function mint(address to, uint256 amount) external;
}

interface ICollection {
    function transferFrom(address from, address to, uint256 id) external;
    function ownerOf(uint256 id) external view returns (address);
}

abstract contract ReentrancyGuard {
    bool private _entered;

    modifier nonReentrant() {
        require(!_entered);
        _entered = true;
        _;
        _entered = false;
    }
}

contract Barracks is ReentrancyGuard {
    struct Stake { address staker; uint256 since; }
    ICollection public immutable heroes;
    address public immutable banners;
    IERC20 public immutable gold;
    uint256 public constant RATE = 1e14;
    mapping(uint256 => Stake) public stakes;
    mapping(address => uint256) public bannerCount;
    mapping(uint256 => bool) public bonusTaken;

    constructor(ICollection h, address b, IERC20 g) {
        heroes = h;
        banners = b;
        gold = g;
    }

    function onERC721Received(address, address from, uint256 tokenId, bytes calldata data) external returns (bytes4) {
        require(msg.sender == address(heroes)); // fix: access-control onERC721Received
        address staker = data.length == 32 ? abi.decode(data, (address)) : from;
        stakes[tokenId] = Stake(staker, block.timestamp);
        return this.onERC721Received.selector;
    }

    function onERC1155Received(address operator, address from, uint256 id, uint256 value, bytes calldata) external returns (bytes4) {
        require(msg.sender == banners); // fix: access-control onERC1155Received
        require(operator == from); // bug: access-control onERC1155Received
        require(id == 1 && value > 0);
        bannerCount[from] += value;
        gold.mint(from, value * 10e18);
        return this.onERC1155Received.selector;
    }

    function enlist(uint256[] calldata ids, address staker) external nonReentrant {
        for (uint256 i; i < ids.length; i++) {
            stakes[ids[i]] = Stake(staker, block.timestamp);
            heroes.transferFrom(msg.sender, address(this), ids[i]);
        }
    }

    function discharge(uint256[] calldata ids) external nonReentrant {
        uint256 wages;
        for (uint256 i; i < ids.length; i++) {
            Stake memory s = stakes[ids[i]];
            require(s.since != 0);
            require(s.staker == msg.sender); // fix: access-control discharge
            wages += _wages(s);
            delete stakes[ids[i]];
            heroes.transferFrom(address(this), msg.sender, ids[i]);
        }
        gold.mint(msg.sender, wages);
    }

    function payWages(uint256 id) external nonReentrant {
        Stake memory s = stakes[id];
        require(s.since != 0);
        stakes[id].since = block.timestamp;
        gold.mint(s.staker, _wages(s));
    }

    function signingBonus(ICollection collection, uint256 id) external nonReentrant {
        require(collection == heroes); // fix: access-control signingBonus
        require(collection.ownerOf(id) == msg.sender);
        require(!bonusTaken[id]);
        bonusTaken[id] = true;
        gold.mint(msg.sender, 500e18);
    }

    function sendBonus(uint256 id) external nonReentrant {
        address holder = heroes.ownerOf(id);
        if (holder == address(this)) holder = stakes[id].staker;
        require(!bonusTaken[id]);
        bonusTaken[id] = true;
        gold.mint(holder, 500e18);
    }

    function _wages(Stake memory s) internal view returns (uint256) {
        return (block.timestamp - s.since) * RATE;
    }
}
