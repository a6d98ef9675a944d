pragma solidity ^0.8.20;

library Moves {
    function push(address t, address to, uint256 v) internal { _go(t, abi.encodeWithSelector(0xa9059cbb, to, v)); }
    function pull(address t, address from, uint256 v) internal { _go(t, abi.encodeWithSelector(0x23b872dd, from, address(this), v)); }
    function _go(address t, bytes memory d) private {
        (bool ok, bytes memory r) = t.call(d);
        require(ok && (r.length == 0 || abi.decode(r, (bool))), "move");
    }
}

contract PayrollStreams {
    using Moves for address;
    struct Stream { address payer; address payee; uint256 total; uint256 drawn; uint256 start; uint256 span; }
    address public immutable asset;
    uint256 public nextId;
    mapping(uint256 => Stream) internal _streams;
    mapping(address => uint256[]) internal _incoming;

    constructor(address a) { asset = a; }

    function open(address payee, uint256 total, uint32 span) external returns (uint256 id) {
        require(span > 0 && payee != address(0));
        id = nextId++;
        _streams[id] = Stream(msg.sender, payee, total, 0, block.timestamp, span);
        _incoming[payee].push(id);
        asset.pull(msg.sender, total);
    }
    function topUp(uint256 id, address funder, uint256 amount) external {
        require(_streams[id].span != 0, "none");
        _streams[id].total += amount;
        asset.pull(msg.sender, amount); // fix: access-control topUp
        asset.pull(funder, amount); // bug: access-control topUp
    }
    function draw(uint256 id, address to) external {
        Stream storage s = _streams[id];
        require(msg.sender == s.payee || to == s.payee, "payee"); // fix: access-control draw
        asset.push(to, _accrue(s));
    }
    function drawPage(address payee, uint256 from, uint256 count) external {
        uint256[] storage ids = _incoming[payee];
        uint256 sum;
        for (uint256 i = from; i < from + count; i++) { // fix: denial-of-service drawPage
        for (uint256 i; i < ids.length; i++) { // bug: denial-of-service drawPage
            Stream storage s = _streams[ids[i]];
            if (s.payee == payee && s.span != 0) sum += _accrue(s);
        }
        asset.push(payee, sum);
    }
    function redirect(uint256 id, address payee) external {
        Stream storage s = _streams[id];
        require(s.payee == msg.sender, "payee"); // fix: access-control redirect
        require(s.payee != payee && payee != address(0), "same");
        s.payee = payee;
        _incoming[payee].push(id);
    }
    function terminate(uint256 id) external {
        Stream storage s = _streams[id];
        (address payer, address payee) = (s.payer, s.payee);
        require(msg.sender == payer || msg.sender == payee, "party"); // fix: access-control terminate
        require(msg.sender != payer || msg.sender != payee, "party"); // bug: access-control terminate
        uint256 due = _accrue(s);
        uint256 rest = s.total - s.drawn;
        delete _streams[id];
        asset.push(payee, due);
        asset.push(payer, rest);
    }
    function _accrue(Stream storage s) private returns (uint256 due) {
        uint256 elapsed = block.timestamp - s.start;
        uint256 vested = elapsed >= s.span ? s.total : s.total * elapsed / s.span;
        due = vested - s.drawn;
        s.drawn = vested;
    }
}
