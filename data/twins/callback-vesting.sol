pragma solidity ^0.8.20;

contract EtherVesting {
    struct Schedule { uint256 total; uint256 released; uint256 start; uint256 step; uint256 tranches; }
    mapping(address => Schedule) public linear;
    mapping(address => Schedule) public stepped;
    address public immutable admin;
    error Nothing();
    error Failed();
    constructor() { admin = msg.sender; }
    function grant(address who, bool inSteps) external payable {
        if (msg.sender != admin) revert Failed();
        if (inSteps) stepped[who] = Schedule(msg.value, 0, block.timestamp, 0, 12);
        else linear[who] = Schedule(msg.value, 0, block.timestamp, 0, 0);
    }
    function releasable(address who) public view returns (uint256) {
        Schedule storage s = linear[who];
        uint256 t = block.timestamp - s.start;
        return (t > 365 days ? s.total : s.total * t / 365 days) - s.released;
    }
    function release(address who) external {
        uint256 amount = releasable(who);
        if (amount == 0) revert Nothing();
        _book(who, amount); // fix: reentrancy release
        _deliver(who, amount);
        _book(who, amount); // bug: reentrancy release
    }
    function nextTranche() external {
        Schedule storage s = stepped[msg.sender];
        if (s.step >= s.tranches || block.timestamp < s.start + (s.step + 1) * 30 days) revert Nothing();
        s.step++; // fix: reentrancy nextTranche
        _deliver(msg.sender, s.total / s.tranches);
        s.step++; // bug: reentrancy nextTranche
        s.released += s.total / s.tranches;
    }
    function revoke(address who) external {
        if (msg.sender != admin) revert Failed();
        _deliver(admin, linear[who].total - linear[who].released);
        delete linear[who];
    }
    function _book(address who, uint256 amount) internal { linear[who].released += amount; }
    function _deliver(address to, uint256 amount) internal {
        assembly ("memory-safe") { if iszero(call(gas(), to, amount, 0, 0, 0, 0)) { revert(0, 0) } }
    }
}
