pragma solidity ^0.8.20;

interface IERC20 { function balanceOf(address) external view returns (uint256); }
library SafeLp {
    function run(IERC20 t, bytes memory data) private {
        (bool ok, bytes memory out) = address(t).call(data);
        require(ok && (out.length == 0 || abi.decode(out, (bool))), "token");
    }
    function give(IERC20 t, address to, uint256 v) internal { run(t, abi.encodeWithSignature("transfer(address,uint256)", to, v)); }
    function take(IERC20 t, address from, uint256 v) internal { run(t, abi.encodeWithSignature("transferFrom(address,address,uint256)", from, address(this), v)); }
}

contract LiquiditySafe {
    using SafeLp for IERC20;
    struct Box { IERC20 token; address owner; uint256 amount; uint256 until; }
    Box[] public boxes;
    address public immutable council = msg.sender;
    mapping(IERC20 => uint256) public locked;
    uint256 private gate = 1;

    modifier single() { require(gate == 1, "busy"); gate = 2; _; gate = 1; }
    modifier owns(uint256 id) { require(boxes[id].owner == msg.sender, "owner"); _; }
    function _collect(IERC20 t, uint256 v) private returns (uint256 got) {
        uint256 before = t.balanceOf(address(this));
        t.take(msg.sender, v);
        got = t.balanceOf(address(this)) - before;
        locked[t] += got;
    }
    function lock(IERC20 t, address owner, uint256 v, uint256 until) external single {
        uint256 got = _collect(t, v);
        boxes.push(Box(t, owner, got, until));
    }
    function addTo(uint256 id, uint256 v)
        external
        single // fix: reentrancy addTo
    {
        uint256 before = boxes[id].token.balanceOf(address(this));
        boxes[id].token.take(msg.sender, v);
        uint256 got = boxes[id].token.balanceOf(address(this)) - before;
        boxes[id].amount += got;
        locked[boxes[id].token] += got;
    }
    function relock(uint256 id, uint256 until)
        external
        owns(id) // fix: access-control relock
    {
        require(until > boxes[id].until, "shorter");
        boxes[id].until = until;
    }
    function carve(uint256 id, uint256 v, address owner)
        external
        single
        owns(id) // fix: access-control carve
    {
        Box storage b = boxes[id];
        b.amount -= v;
        boxes.push(Box(b.token, owner, v, b.until));
    }
    function unlock(uint256 id) external single {
        Box storage b = boxes[id];
        require(block.timestamp >= b.until, "locked");
        uint256 v = b.amount;
        b.amount = 0;
        locked[b.token] -= v;
        b.token.give(b.owner, v);
    }
    function recoverExcess(IERC20 t, address to) external single {
        require(msg.sender == council, "council"); // fix: access-control recoverExcess
        require(tx.origin == council, "council"); // bug: access-control recoverExcess
        t.give(to, t.balanceOf(address(this)) - locked[t]);
    }
}
