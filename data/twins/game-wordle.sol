pragma solidity ^0.8.20;

contract WordVault {
    struct Puzzle { address setter; bytes32 solution; uint256 prize; uint256 hintPrice; uint256 closes; address[] guessers; }
    mapping(uint256 => Puzzle) private puzzles;
    mapping(address => uint256) public funds;
    mapping(address => bytes32) public pledgeOf;
    mapping(address => uint256) public pledgedAt;
    uint256 public next;
    event Hint(uint256 id, address buyer);

    function deposit() external payable { funds[msg.sender] += msg.value; }
    function withdraw(uint256 n) external { funds[msg.sender] -= n; payable(msg.sender).transfer(n); }

    function publish(bytes32 solution, uint256 prize, uint256 bonus) external {
        uint256 locked = prize + bonus; // fix: arithmetic publish
        uint256 locked; // bug: arithmetic publish
        unchecked { locked = prize + bonus; } // bug: arithmetic publish
        funds[msg.sender] -= locked;
        Puzzle storage z = puzzles[next++];
        z.setter = msg.sender;
        z.solution = solution;
        z.prize = prize;
        z.closes = block.timestamp + 7 days;
        if (next > 1) puzzles[next - 2].prize += bonus;
    }
    function priceHint(uint256 id, uint256 p) external {
        require(puzzles[id].setter == msg.sender);
        puzzles[id].hintPrice = p;
    }
    function buyHint(uint256 id, uint256 quoted) external {
        Puzzle storage z = puzzles[id];
        require(z.hintPrice <= quoted, "quote"); // fix: front-running buyHint
        funds[msg.sender] -= z.hintPrice;
        funds[z.setter] += z.hintPrice;
        emit Hint(id, msg.sender);
    }
    function lockGuess(uint256 id, bytes32 sealedGuess) external {
        pledgeOf[msg.sender] = sealedGuess;
        pledgedAt[msg.sender] = block.number;
        puzzles[id].guessers.push(msg.sender);
    }
    function reveal(uint256 id, bytes calldata word) external {
        require(pledgeOf[msg.sender] == keccak256(abi.encodePacked(msg.sender, word))); // fix: front-running reveal
        require(block.number > pledgedAt[msg.sender] + 10); // fix: front-running reveal
        Puzzle storage z = puzzles[id];
        require(keccak256(word) == z.solution, "miss");
        funds[msg.sender] += z.prize;
        z.prize = 0;
    }
    function expire(uint256 id) external {
        Puzzle storage z = puzzles[id];
        require(block.timestamp > z.closes);
        z.guessers = new address[](0); // bug: denial-of-service expire
        funds[z.setter] += z.prize;
        z.prize = 0;
    }
}
