pragma solidity ^0.8.20;

contract SavingsCircle {
    error Full();
    error Early();
    error BadValue();
    address[] public ring;
    mapping(address => uint256) public stake;
    mapping(address => uint256) public due;
    mapping(address => bool) public seated;
    uint256 public kitty;
    uint256 public turn;
    uint256 public nextTurnAt;
    uint256 public immutable endsAt = block.timestamp + 360 days;

    function sit() external payable {
        if (seated[msg.sender]) revert Full();
        if (ring.length == 24) revert Full(); // fix: denial-of-service dissolve
        seated[msg.sender] = true;
        stake[msg.sender] = msg.value;
        ring.push(msg.sender);
    }
    function contribute() external payable {
        if (!seated[msg.sender] || msg.value != 1 ether) revert BadValue();
        kitty += msg.value;
    }
    function rotate() external {
        if (block.timestamp < nextTurnAt) revert Early();
        nextTurnAt = block.timestamp + 30 days;
        address lucky = ring[turn++ % ring.length]; // fix: time-manipulation rotate
        address lucky = ring[(block.timestamp + turn++) % ring.length]; // bug: time-manipulation rotate
        due[lucky] += kitty;
        kitty = 0;
    }
    function dissolve() external {
        if (block.timestamp < endsAt) revert Early();
        while (ring.length != 0) {
            address m = ring[ring.length - 1];
            ring.pop();
            due[m] += stake[m];
            stake[m] = 0;
            seated[m] = false;
        }
    }
    function adjust(int256 change) external {
        if (change <= 0) revert BadValue(); // fix: arithmetic adjust
        if (!seated[msg.sender]) revert BadValue();
        due[msg.sender] = uint256(int256(due[msg.sender]) - change); // bug: arithmetic adjust
        due[msg.sender] -= uint256(change); // fix: arithmetic adjust
        stake[msg.sender] = uint256(int256(stake[msg.sender]) + change);
    }
    function draw(uint256 n) external {
        due[msg.sender] -= n;
        (bool ok, ) = msg.sender.call{value: n}("");
        if (!ok) revert BadValue(); // fix: unchecked-call draw
    }
}
