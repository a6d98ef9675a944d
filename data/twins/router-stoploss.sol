pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IStream { function verify(bytes calldata report) external returns (bytes memory); }
interface IMarketPlace { function sellBase(uint256 amount, uint256 minQuote, address to) external returns (uint256); }
contract TriggerOrders {
    struct Stop { address trader; uint128 size; uint128 trigger; }
    IERC20 immutable base;
    IStream immutable verifier;
    IMarketPlace immutable place;
    address immutable automation;
    uint256 public mark;
    uint256 public markedAt;
    uint256 public count;
    mapping(uint256 => Stop) public stops;
    constructor(IERC20 b, IStream v, IMarketPlace p, address a) {
        base = b; verifier = v; place = p; automation = a;
        b.approve(address(p), type(uint256).max);
    }
    function _record(bytes memory body) private {
        (uint256 price, uint256 at) = abi.decode(body, (uint256, uint256));
        require(at > markedAt && at <= block.timestamp, "old");
        mark = price;
        markedAt = at;
    }
    function pushReport(bytes calldata report) external {
        _record(verifier.verify(report)); // fix: access-control pushReport
        _record(report); // bug: access-control pushReport
    }
    function performUpkeep(bytes calldata body) external {
        require(msg.sender == automation, "forwarder"); // fix: access-control performUpkeep
        _record(body);
    }
    function arm(uint256 size, uint128 trigger) external returns (uint256 id) {
        require(size <= type(uint128).max, "size"); // fix: arithmetic arm
        id = ++count;
        stops[id] = Stop(msg.sender, uint128(size), trigger);
        require(base.transferFrom(msg.sender, address(this), size));
    }
    function fire(uint256 id) external {
        Stop memory s = stops[id];
        require(block.timestamp - markedAt < 60 && mark <= s.trigger, "not triggered");
        delete stops[id];
        uint256 floor = s.size * mark / 1e18 * 99 / 100; // fix: front-running fire
        place.sellBase(s.size, floor, s.trader); // fix: front-running fire
        place.sellBase(s.size, 0, s.trader); // bug: front-running fire
    }
    function retarget(uint256 id, uint128 trigger) external {
        Stop storage s = stops[id];
        require(s.size > 0, "order");
        require(s.trader == msg.sender, "trader"); // fix: access-control retarget
        s.trigger = trigger;
    }
    function disarm(uint256 id) external {
        Stop memory s = stops[id];
        require(s.trader == msg.sender, "trader");
        delete stops[id];
        require(base.transfer(s.trader, s.size));
    }
}
