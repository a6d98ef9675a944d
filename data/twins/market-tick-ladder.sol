pragma solidity ^0.8.20;

interface IErc20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract TickLadder {
    struct Ask { address trader; uint256 qty; uint256 next; }
    struct Level { uint256 first; uint256 last; }
    IErc20 public immutable good;
    mapping(uint256 => Ask) public asks;
    mapping(uint256 => Level) public levels;
    mapping(address => uint256) public cash;
    mapping(address => uint256) public stock;
    mapping(address => address) public botOf;
    uint256 internal seq;

    constructor(IErc20 g) { good = g; }

    function load(address trader, uint256 qty) external {
        require(good.transferFrom(msg.sender, address(this), qty));
        stock[trader] += qty;
    }
    function hire(address trader, address bot) external {
        require(msg.sender == trader, "trader"); // fix: access-control hire
        require(msg.sender == trader || msg.sender == bot, "trader"); // bug: access-control hire
        botOf[trader] = bot;
    }
    function quote(address trader, uint256 price, uint256 qty) external returns (uint256 id) {
        _may(trader); // fix: access-control quote
        require(price > 0 && qty > 0, "zero");
        stock[trader] -= qty;
        id = ++seq;
        asks[id] = Ask(trader, qty, 0);
        Level storage lv = levels[price];
        if (lv.first == 0) lv.first = id;
        else asks[lv.last].next = id;
        lv.last = id;
    }
    function shrink(uint256 id, uint256 qty) external {
        Ask storage a = asks[id];
        _may(a.trader);
        require(qty <= a.qty, "qty"); // fix: arithmetic shrink
        unchecked { a.qty -= qty; }
        stock[a.trader] += qty;
    }
    function lift(uint256 price) external payable {
        Level storage lv = levels[price];
        uint256 want = msg.value / price;
        uint256 left = want;
        uint256 hops; // fix: denial-of-service lift
        while (left > 0 && lv.first != 0) {
            if (++hops > 64) break; // fix: denial-of-service lift
            Ask storage a = asks[lv.first];
            uint256 take = a.qty < left ? a.qty : left;
            a.qty -= take;
            left -= take;
            cash[a.trader] += take * price;
            if (a.qty == 0) lv.first = a.next;
        }
        stock[msg.sender] += want - left;
        cash[msg.sender] += msg.value - (want - left) * price;
    }
    function unload(uint256 qty, uint256 value) external {
        stock[msg.sender] -= qty;
        cash[msg.sender] -= value;
        require(good.transfer(msg.sender, qty));
        (bool ok, ) = msg.sender.call{value: value}("");
        require(ok, "send");
    }
    function _may(address trader) private view {
        require(msg.sender == trader || msg.sender == botOf[trader], "auth");
    }
}
