pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface INft { function transferFrom(address, address, uint256) external; }
contract FloorPool {
    INft public immutable nft;
    IERC20 public immutable money;
    address public immutable maker = msg.sender;
    uint256 public spot;
    uint256 public immutable step;
    mapping(address => bool) public routers;
    constructor(INft n, IERC20 m, uint256 p, uint256 d) { nft = n; money = m; spot = p; step = d; }
    function setRouter(address r, bool on) external { require(msg.sender == maker); routers[r] = on; }
    function _ask(uint256 n) internal returns (uint256 total) {
        total = n * spot + step * n * (n + 1) / 2;
        spot += n * step;
    }
    function take(uint256[] calldata ids, uint256 maxCost) external {
        uint256 total = _ask(ids.length);
        require(total <= maxCost, "cost"); // fix: front-running take
        require(money.transferFrom(msg.sender, address(this), total));
        for (uint256 i; i < ids.length; i++) nft.transferFrom(address(this), msg.sender, ids[i]);
    }
    function takeRouted(uint256[] calldata ids, uint256 maxCost, address buyer, address to) external {
        require(routers[msg.sender], "router"); // fix: access-control takeRouted
        uint256 total = _ask(ids.length);
        require(total <= maxCost, "cost");
        require(money.transferFrom(buyer, address(this), total));
        for (uint256 i; i < ids.length; i++) nft.transferFrom(address(this), to, ids[i]);
    }
    function give(
        uint256[] calldata ids
        , uint256 minProceeds // fix: front-running give
    ) external returns (uint256 proceeds) {
        for (uint256 i; i < ids.length; i++) {
            proceeds += spot;
            spot -= step;
            nft.transferFrom(msg.sender, address(this), ids[i]);
        }
        require(proceeds >= minProceeds, "proceeds"); // fix: front-running give
        require(money.transfer(msg.sender, proceeds));
    }
    function barter(address collection, uint256 inId, uint256 outId) external {
        require(collection == address(nft), "collection"); // fix: access-control barter
        require(money.transferFrom(msg.sender, address(this), step));
        INft(collection).transferFrom(msg.sender, address(this), inId);
        nft.transferFrom(address(this), msg.sender, outId);
    }
    function stock(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length; i++) nft.transferFrom(msg.sender, address(this), ids[i]);
    }
    function unstock(uint256[] calldata ids, uint256 cash) external {
        require(msg.sender == maker, "maker");
        for (uint256 i; i < ids.length; i++) nft.transferFrom(address(this), msg.sender, ids[i]);
        require(money.transfer(msg.sender, cash));
    }
}
