pragma solidity ^0.8.20;

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

interface INft {
    function transferFrom(address from, address to, uint256 id) external;
}

contract FractionRegistry is Ownable {
    struct Vault {
        INft nft;
        uint256 tokenId;
        address curator;
        uint256 supply;
        uint256 reservePrice;
        uint256 proceeds;
        bool sold;
    }
    uint256 public vaultCount;
    mapping(uint256 => Vault) public vaults;
    mapping(uint256 => mapping(address => uint256)) public fractions;
    mapping(address => bool) public modules;
    mapping(address => bool) public collections;

    modifier onlyModule() {
        require(modules[msg.sender], "module");
        _;
    }

    function allowCollection(address nft) external onlyOwner {
        collections[nft] = true;
    }

    function installModule(address module) external onlyOwner { // fix: access-control installModule
    function installModule(address module) external { // bug: access-control installModule
        require(module.code.length > 0 && !modules[module], "bad");
        modules[module] = true;
    }

    function fractionalise(INft nft, uint256 tokenId, uint256 supply, uint256 reservePrice) external returns (uint256 id) {
        require(collections[address(nft)] && supply > 0, "bad");
        id = ++vaultCount;
        vaults[id] = Vault(nft, tokenId, msg.sender, supply, reservePrice, 0, false);
        fractions[id][msg.sender] = supply;
        nft.transferFrom(msg.sender, address(this), tokenId);
    }

    function moveFractions(uint256 id, address from, address to, uint256 qty) external {
        require(from == msg.sender || modules[msg.sender], "auth"); // fix: access-control moveFractions
        require(from == msg.sender || modules[to], "auth"); // bug: access-control moveFractions
        require(to != address(0), "zero");
        fractions[id][from] -= qty;
        fractions[id][to] += qty;
    }

    function inflateForCurator(uint256 id, uint256 bps) external onlyModule { // fix: access-control inflateForCurator
    function inflateForCurator(uint256 id, uint256 bps) external { // bug: access-control inflateForCurator
        Vault storage v = vaults[id];
        require(!v.sold && bps <= 500, "bad");
        uint256 extra = v.supply * bps / 10000;
        v.supply += extra;
        fractions[id][v.curator] += extra;
    }

    function recordReserveVote(uint256 id, uint256 median) external onlyModule { // fix: access-control recordReserveVote
    function recordReserveVote(uint256 id, uint256 median) external { // bug: access-control recordReserveVote
        Vault storage v = vaults[id];
        require(!v.sold && v.supply > 0 && median > 0, "bad");
        v.reservePrice = median;
    }

    function buyout(uint256 id, address recipient) external payable {
        Vault storage v = vaults[id];
        require(!v.sold && v.supply > 0 && msg.value >= v.reservePrice, "price");
        v.sold = true;
        v.proceeds = msg.value;
        v.nft.transferFrom(address(this), recipient, v.tokenId);
    }

    function reunite(uint256 id, address recipient) external {
        Vault memory v = vaults[id];
        require(!v.sold && v.supply > 0 && fractions[id][msg.sender] == v.supply, "all");
        delete vaults[id];
        fractions[id][msg.sender] = 0;
        v.nft.transferFrom(address(this), recipient, v.tokenId);
    }

    function cashOut(uint256 id, address payable holder) external {
        Vault storage v = vaults[id];
        require(v.sold, "open");
        uint256 share = v.proceeds * fractions[id][holder] / v.supply;
        fractions[id][holder] = 0;
        (bool ok, ) = holder.call{value: share}("");
        require(ok);
    }
}
