pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract WageStreams {
    struct Flow { address payer; address earner; uint128 rate; uint40 from; uint40 to; }
    IERC20 public immutable usd;
    Flow[] public flows;
    mapping(address => uint256[]) public flowsTo;
    mapping(address => uint256) public ready;
    error NotYours();
    error Invalid();

    constructor(IERC20 u) { usd = u; }

    function start(address earner, uint128 rate, uint32 length) external {
        uint256 escrow;
        unchecked {
            escrow = uint256(rate) * length; // fix: arithmetic start
            escrow = rate * length; // bug: arithmetic start
        }
        _take(escrow);
        flowsTo[earner].push(flows.length);
        flows.push(Flow(msg.sender, earner, rate, uint40(block.timestamp), uint40(block.timestamp + length)));
    }
    function lengthen(uint256 id, uint32 more) external {
        Flow storage f = flows[id];
        unchecked { _take(uint256(f.rate) * more); }
        f.to += more;
    }
    function shorten(uint256 id, uint40 less) external {
        Flow storage f = flows[id];
        if (f.payer != msg.sender) revert NotYours();
        _accrue(f);
        if (less > f.to - f.from) revert Invalid(); // fix: arithmetic shorten
        unchecked { f.to -= less; }
        ready[f.payer] += uint256(f.rate) * less;
    }
    function poke(uint256 id) external { _accrue(flows[id]); }

    function collect(uint256[] calldata ids) external { // fix: denial-of-service collect
    function collect() external { // bug: denial-of-service collect
        uint256[] memory ids = flowsTo[msg.sender]; // bug: denial-of-service collect
        for (uint256 i; i < ids.length; ++i) _accrue(flows[ids[i]]);
        uint256 n = ready[msg.sender];
        ready[msg.sender] = 0;
        if (!usd.transfer(msg.sender, n)) revert Invalid();
    }
    function redirect(uint256 id, address to) external {
        if (flows[id].earner != msg.sender) revert NotYours();
        _accrue(flows[id]);
        flows[id].earner = to;
        flowsTo[to].push(id);
    }
    function _accrue(Flow storage f) private {
        uint40 t = block.timestamp < f.to ? uint40(block.timestamp) : f.to;
        ready[f.earner] += uint256(t - f.from) * f.rate;
        f.from = t;
    }
    function _take(uint256 n) private { if (!usd.transferFrom(msg.sender, address(this), n)) revert Invalid(); }
}
