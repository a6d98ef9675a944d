pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

interface ICollectible {
    function transferFrom(address from, address to, uint256 id) external;
}

contract GameAssetCustody is Ownable {
    struct Slot {
        address depositor;
        address player;
        uint256 rentedUntil;
        uint256 dailyRent;
        uint256 liens;
    }
    ICollectible public immutable heroes;
    IERC20 public immutable gold;
    address public lendingMarket;
    address public gameServer;
    mapping(uint256 => Slot) public slots;
    mapping(address => uint256) public earnings;

    constructor(ICollectible h, IERC20 g) {
        heroes = h;
        gold = g;
    }

    function wire(address market, address server) external onlyOwner { // fix: access-control wire
    function wire(address market, address server) external { // bug: access-control wire
        require(market != address(0) && server != address(0));
        lendingMarket = market;
        gameServer = server;
    }

    function onERC721Received(address, address from, uint256 id, bytes calldata data) external returns (bytes4) {
        require(msg.sender == address(heroes)); // fix: access-control onERC721Received
        uint256 rent = abi.decode(data, (uint256));
        require(rent > 0);
        slots[id] = Slot(from, address(0), 0, rent, 0);
        return this.onERC721Received.selector;
    }

    function rentFor(uint256 id, address player, uint256 numDays, uint256 maxCost) external {
        Slot storage s = slots[id];
        require(s.depositor != address(0) && block.timestamp > s.rentedUntil);
        uint256 cost = numDays * s.dailyRent;
        require(numDays <= 30 && cost <= maxCost);
        s.player = player;
        s.rentedUntil = block.timestamp + numDays * 1 days;
        earnings[s.depositor] += cost;
        require(gold.transferFrom(msg.sender, address(this), cost));
    }

    function evictExpired(uint256 id) external {
        Slot storage s = slots[id];
        require(block.timestamp > s.rentedUntil);
        s.player = address(0);
    }

    function placeLien(uint256 id) external {
        require(msg.sender == lendingMarket); // fix: access-control placeLien
        require(slots[id].depositor != address(0));
        slots[id].liens += 1;
    }

    function liftLien(uint256 id) external {
        require(msg.sender == lendingMarket); // fix: access-control liftLien
        require(msg.sender == lendingMarket || msg.sender == slots[id].depositor); // bug: access-control liftLien
        slots[id].liens -= 1;
    }

    function reportLoot(uint256 id, uint256 loot) external {
        require(msg.sender == gameServer); // fix: access-control reportLoot
        Slot storage s = slots[id];
        require(block.timestamp <= s.rentedUntil);
        uint256 ownerCut = loot * 30 / 100;
        earnings[s.depositor] += ownerCut;
        earnings[s.player] += loot - ownerCut;
        gold.mint(address(this), loot);
    }

    function takeBack(uint256 id, address to) external {
        Slot memory s = slots[id];
        require(s.depositor == msg.sender && s.liens == 0);
        require(block.timestamp > s.rentedUntil);
        delete slots[id];
        heroes.transferFrom(address(this), to, id);
    }

    function payOut(address who) external {
        uint256 sum = earnings[who];
        earnings[who] = 0;
        require(gold.transfer(who, sum));
    }
}
