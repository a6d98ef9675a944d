pragma solidity ^0.8.20;

library Safe {
    function push(address t, address to, uint256 v) internal { (bool ok, bytes memory r) = t.call(abi.encodeWithSelector(0xa9059cbb, to, v)); require(ok && (r.length == 0 || abi.decode(r, (bool)))); }
    function pull(address t, address from, uint256 v) internal { require(t.code.length > 0); (bool ok, bytes memory r) = t.call(abi.encodeWithSelector(0x23b872dd, from, address(this), v)); require(ok && (r.length == 0 || abi.decode(r, (bool)))); }
}
contract Drips {
    using Safe for address;
    struct Drip { address asset; address from; address to; uint256 total; uint256 drawn; uint256 begin; uint256 span; }
    mapping(uint256 => Drip) public drips;
    uint256 public count;
    function open(address asset, address to, uint256 total, uint256 span) external returns (uint256 id) {
        require(span > 0);
        asset.pull(msg.sender, total);
        id = ++count;
        drips[id] = Drip(asset, msg.sender, to, total, 0, block.timestamp, span);
    }
    function vested(uint256 id) public view returns (uint256) {
        Drip storage d = drips[id];
        uint256 t = block.timestamp - d.begin;
        return t >= d.span ? d.total : d.total * t / d.span;
    }
    function draw(uint256 id) external {
        Drip storage d = drips[id];
        uint256 amount = vested(id) - d.drawn;
        d.drawn += amount; // fix: reentrancy draw
        d.asset.push(d.to, amount);
        d.drawn += amount; // bug: reentrancy draw
    }
    function halt(uint256 id) external {
        Drip storage d = drips[id];
        require(msg.sender == d.from, "sender");
        uint256 keep = vested(id);
        uint256 back = d.total - keep;
        d.asset.push(d.from, back); // bug: reentrancy halt
        d.total = keep;
        d.begin = 0;
        d.span = 1;
        d.asset.push(d.from, back); // fix: reentrancy halt
    }
    function topUp(uint256 id, uint256 more) external {
        require(msg.sender == drips[id].from);
        drips[id].asset.pull(msg.sender, more);
        drips[id].total += more;
    }
}
