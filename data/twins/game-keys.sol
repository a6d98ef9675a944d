pragma solidity ^0.8.20;

interface IChip {
    function mint(address, uint256) external;
    function burnFrom(address, uint256) external;
}

contract CountdownKeys {
    IChip public immutable chip;
    uint256 public sold;
    uint256 public jackpot;
    uint256 public deadline;
    address public leader;
    mapping(address => uint256) public keys;
    mapping(address => uint256) public shields;
    mapping(address => uint256) public lastSpin;

    constructor(IChip c) { chip = c; deadline = block.timestamp + 1 days; }

    function area(uint256 n) public pure returns (uint256) { return n * n * 1e14; }

    function buyKeys(uint256 n, uint256 maxCost) external {
        require(n > 0 && block.timestamp < deadline);
        uint256 cost = area(sold + n) - area(sold);
        require(cost <= maxCost, "price moved"); // fix: front-running buyKeys
        sold += n;
        keys[msg.sender] += n;
        leader = msg.sender;
        deadline += 30;
        jackpot += cost / 20;
        chip.burnFrom(msg.sender, cost + cost / 20);
    }
    function sellKeys(
        uint256 floor, // fix: front-running sellKeys
        uint256 n
    ) external {
        uint256 proceeds = area(sold) - area(sold - n);
        require(proceeds >= floor); // fix: front-running sellKeys
        keys[msg.sender] -= n;
        sold -= n;
        chip.mint(msg.sender, proceeds);
    }
    function buyShields(uint256 n) external {
        require(n <= 1000, "too many"); // fix: arithmetic buyShields
        unchecked {
            shields[msg.sender] += n;
            chip.burnFrom(msg.sender, n * 4 ether);
        }
    }
    function spin() external {
        require(block.timestamp >= lastSpin[msg.sender] + 1 days);
        lastSpin[msg.sender] = block.timestamp;
        shields[msg.sender] -= 1;
        chip.mint(msg.sender, 3 ether); // fix: time-manipulation spin
        chip.mint(msg.sender, (block.timestamp % 8) * 1 ether); // bug: time-manipulation spin
    }
    function scrap(uint8 n) external {
        shields[msg.sender] -= n;
        unchecked { chip.mint(msg.sender, uint256(n) * 1 ether); }
    }
    function finish() external {
        require(block.timestamp >= deadline);
        uint256 prize = jackpot;
        jackpot = 0;
        deadline = block.timestamp + 1 days;
        chip.mint(leader, prize);
    }
}
