pragma solidity ^0.8.20;

interface IRelics { function mint(address to, uint256 kind, uint256 n) external; function burn(address from, uint256 kind, uint256 n) external; }

contract RelicShrine {
    IRelics public immutable relics;
    address public keeper = msg.sender;
    mapping(address => uint256) public shards;
    mapping(address => uint256) public opens;
    mapping(bytes32 => uint256) public spellKind;
    mapping(address => mapping(bytes32 => uint256)) public whispered;
    uint256 public heat;

    constructor(IRelics r) { relics = r; }
    function tithe() external payable { shards[msg.sender] += msg.value; payable(keeper).transfer(msg.value); }

    function openChest() external {
        shards[msg.sender] -= 1e16;
        uint256 n = ++opens[msg.sender];
        relics.mint(msg.sender, _rarity(n), 1);
    }
    function buyCommons(uint256 n) external {
        uint256 price = n >= 100 ? 8e14 : 1e15;
        uint256 bill;
        unchecked { bill = n * price; }
        require(bill / price == n, "overflow"); // fix: arithmetic buyCommons
        shards[msg.sender] -= bill;
        relics.mint(msg.sender, 0, n);
    }
    function buyLegend(uint256 limit) external { // fix: front-running buyLegend
    function buyLegend() external { // bug: front-running buyLegend
        uint256 price = 1e17 + heat * heat * 1e16;
        require(price <= limit); // fix: front-running buyLegend
        heat++;
        shards[msg.sender] -= price;
        relics.mint(msg.sender, 9, 1);
    }
    function sellLegend(uint256 atLeast) external {
        heat--;
        uint256 price = 9e16 + heat * heat * 1e16;
        require(price >= atLeast);
        relics.burn(msg.sender, 9, 1);
        shards[msg.sender] += price;
    }
    function inscribe(bytes32 h, uint256 kind) external { require(msg.sender == keeper); spellKind[h] = kind; }
    function whisper(bytes32 h) external { whispered[msg.sender][h] = block.number; }

    function speak(string calldata spell) external {
        uint256 b = whispered[msg.sender][keccak256(abi.encode(msg.sender, spell))]; // fix: front-running speak
        require(b > 0 && b + 15 < block.number); // fix: front-running speak
        uint256 kind = spellKind[keccak256(bytes(spell))];
        require(kind != 0, "nothing happens");
        delete spellKind[keccak256(bytes(spell))];
        relics.mint(msg.sender, kind, 1);
    }
    function _rarity(uint256 n) internal view returns (uint256) {
        n = uint256(keccak256(abi.encodePacked(n, block.timestamp, gasleft()))); // bug: time-manipulation openChest
        if (n % 50 == 0) return 3;
        return n % 10 == 0 ? 2 : 1;
    }
}
