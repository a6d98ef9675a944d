pragma solidity ^0.8.20;

abstract contract Ownable {
    address private _owner;
    error NotOwner();
    constructor() {
        _owner = msg.sender;
    }
    modifier onlyOwner() {
        _checkOwner();
        _;
    }
    function owner() public view returns (address) {
        return _owner;
    }
    function _checkOwner() internal view {
        if (owner() != msg.sender) revert NotOwner();
    }
}

interface IERC1155Receiver {
    function onERC1155Received(address, address, uint256, uint256, bytes calldata) external returns (bytes4);
}

contract ForgeItems is Ownable {
    struct Item { uint64 minted; uint64 cap; uint128 price; }
    struct Recipe { uint256 input; uint256 perUnit; uint256 output; }
    mapping(uint256 => mapping(address => uint256)) public balanceOf;
    mapping(uint256 => Item) public items;
    mapping(uint256 => Recipe) public recipes;
    mapping(address => uint256) public lastDaily;
    mapping(address => uint256) public stakedTools;
    mapping(address => uint256) public minedAt;
    uint256 constant ORE = 1;
    uint256 constant TOOL = 2;
    function setItem(uint256 id, uint64 cap, uint128 price, Recipe calldata recipe) external onlyOwner {
        items[id].cap = cap;
        items[id].price = price;
        recipes[id] = recipe;
    }
    function _mint(address to, uint256 id, uint256 qty) internal {
        balanceOf[id][to] += qty;
        if (to.code.length > 0) {
            bytes4 answer = IERC1155Receiver(to).onERC1155Received(msg.sender, address(0), id, qty, "");
            require(answer == 0xf23a6e61);
        }
    }
    function buyItem(uint256 id, uint64 qty) external payable {
        Item storage item = items[id];
        require(item.price != 0 && msg.value == uint256(item.price) * qty);
        uint64 next = item.minted + qty;
        require(next <= item.cap);
        item.minted = next; // fix: reentrancy buyItem
        _mint(msg.sender, id, qty);
        item.minted = next; // bug: reentrancy buyItem
    }
    function dailyOre() external {
        require(stakedTools[msg.sender] > 0);
        uint256 today = block.timestamp / 1 days;
        require(lastDaily[msg.sender] < today);
        lastDaily[msg.sender] = today;
        _mint(msg.sender, ORE, 5);
    }
    function craft(uint256 recipeId, uint256 times) external {
        Recipe memory r = recipes[recipeId];
        require(r.perUnit != 0);
        require(times <= type(uint32).max); // fix: arithmetic craft
        uint256 needed;
        unchecked {
            needed = r.perUnit * times;
        }
        balanceOf[r.input][msg.sender] -= needed;
        _mint(msg.sender, r.output, times);
    }
    function _yield(address who) internal view returns (uint256) {
        return stakedTools[who] * (block.timestamp - minedAt[who]) / 1 hours;
    }
    function equip(uint256 qty) external {
        uint256 ore = _yield(msg.sender);
        balanceOf[TOOL][msg.sender] -= qty;
        stakedTools[msg.sender] += qty;
        minedAt[msg.sender] = block.timestamp;
        if (ore != 0) _mint(msg.sender, ORE, ore);
    }
    function unequip(uint256 qty) external {
        uint256 ore = _yield(msg.sender);
        stakedTools[msg.sender] -= qty;
        balanceOf[TOOL][msg.sender] += qty;
        minedAt[msg.sender] = block.timestamp; // fix: reentrancy unequip
        if (ore != 0) _mint(msg.sender, ORE, ore);
        minedAt[msg.sender] = block.timestamp; // bug: reentrancy unequip
    }
    function salvage(uint256 id, uint256 qty) external {
        Item storage item = items[id];
        require(item.price != 0);
        require(qty <= item.minted); // fix: arithmetic salvage
        item.minted -= uint64(qty);
        unchecked {
            require(balanceOf[id][msg.sender] >= uint64(qty));
            balanceOf[id][msg.sender] -= uint64(qty);
        }
        payable(msg.sender).transfer(qty * item.price / 2);
    }
    function reward(address[] calldata players, uint256 id) external onlyOwner {
        for (uint256 i; i < players.length; ++i) {
            _mint(players[i], id, 1);
            items[id].minted += 1;
        }
    }
}
