pragma solidity ^0.8.20;

abstract contract ReentrancyGuard {
    uint256 private _status = 1;
    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

contract CreatorKeys is ReentrancyGuard {
    struct Room { uint128 supply; uint128 passPrice; address sponsor; uint256 sponsorBid; }
    mapping(address => Room) public s_rooms;
    mapping(address => mapping(address => uint256)) public s_keys;
    mapping(address => mapping(address => uint256)) public s_passUntil;
    mapping(address => uint256) public s_owed;
    error Slippage();
    error PayFailed();
    function openRoom(uint128 passPrice) external {
        Room storage room = s_rooms[msg.sender];
        require(room.supply == 0);
        room.supply = 1;
        room.passPrice = passPrice;
    }
    function _area(uint256 n) internal pure returns (uint256) {
        return n * (n + 1) * (2 * n + 1) * 1 ether / 96000;
    }
    function _send(address to, uint256 value) internal {
        (bool ok,) = to.call{value: value}("");
        if (!ok) revert PayFailed();
    }
    function buyKeys(address creator, uint64 count) external payable nonReentrant {
        Room storage room = s_rooms[creator];
        require(room.supply > 0);
        uint256 cost = _area(room.supply + count) - _area(room.supply);
        uint256 fee = cost / 20;
        if (msg.value < cost + fee) revert Slippage();
        room.supply += count;
        s_keys[creator][msg.sender] += count;
        s_owed[creator] += fee;
        _send(msg.sender, msg.value - cost - fee);
    }
    function sellKeys(address creator, uint64 count, uint256 minProceeds) external nonReentrant { // fix: front-running sellKeys
    function sellKeys(address creator, uint64 count) external nonReentrant { // bug: front-running sellKeys
        Room storage room = s_rooms[creator];
        uint256 gross = _area(room.supply) - _area(room.supply - count);
        uint256 fee = gross / 20;
        if (gross - fee < minProceeds) revert Slippage(); // fix: front-running sellKeys
        s_keys[creator][msg.sender] -= count;
        room.supply -= count;
        s_owed[creator] += fee;
        _send(msg.sender, gross - fee);
    }
    function buyWithEarnings(address creator, uint64 count, uint256 maxCost) external nonReentrant { // fix: front-running buyWithEarnings
    function buyWithEarnings(address creator, uint64 count) external nonReentrant { // bug: front-running buyWithEarnings
        Room storage room = s_rooms[creator];
        require(room.supply > 0);
        uint256 cost = _area(room.supply + count) - _area(room.supply);
        if (cost > maxCost) revert Slippage(); // fix: front-running buyWithEarnings
        s_owed[msg.sender] -= cost;
        room.supply += count;
        s_keys[creator][msg.sender] += count;
    }
    function buyPass(address creator, uint256 months) external payable {
        Room storage room = s_rooms[creator];
        require(room.supply > 0 && msg.value == room.passPrice * months);
        uint256 start = s_passUntil[creator][msg.sender];
        if (start < block.timestamp) start = block.timestamp;
        s_passUntil[creator][msg.sender] = start + months * 30 days;
        s_owed[creator] += msg.value;
    }
    function sponsorRoom(address creator) external payable nonReentrant {
        Room storage room = s_rooms[creator];
        require(msg.value > room.sponsorBid * 11 / 10);
        address previous = room.sponsor;
        uint256 refund = room.sponsorBid;
        room.sponsor = msg.sender;
        room.sponsorBid = msg.value;
        if (previous != address(0)) s_owed[previous] += refund; // fix: denial-of-service sponsorRoom
        if (previous != address(0)) _send(previous, refund); // bug: denial-of-service sponsorRoom
    }
    function giftKeys(address creator, address[] calldata friends, uint256 each) external {
        uint256 total;
        total = friends.length * each; // fix: arithmetic giftKeys
        unchecked { // bug: arithmetic giftKeys
            total = friends.length * each; // bug: arithmetic giftKeys
        } // bug: arithmetic giftKeys
        s_keys[creator][msg.sender] -= total;
        for (uint256 i; i < friends.length; i++) {
            s_keys[creator][friends[i]] += each;
        }
    }
    function collect() external nonReentrant {
        uint256 value = s_owed[msg.sender];
        s_owed[msg.sender] = 0;
        _send(msg.sender, value);
    }
}
