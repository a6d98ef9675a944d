pragma solidity ^0.8.20;

contract ChessStakes {
    struct Table { address payable white; address payable black; uint256 stake; uint256 clock; }
    address public immutable arbiter = msg.sender;
    mapping(uint256 => Table) public tables;
    mapping(address => uint256) public bankroll;
    uint256 public opened;

    function reload() external payable { bankroll[msg.sender] += msg.value; }
    function unload(uint256 n) external { bankroll[msg.sender] -= n; payable(msg.sender).transfer(n); }

    function host(uint256 stake) external {
        bankroll[msg.sender] -= stake;
        tables[++opened] = Table(payable(msg.sender), payable(0), stake, 0);
    }
    function restake(uint256 id, uint256 stake) external {
        Table storage t = tables[id];
        require(t.white == msg.sender && t.black == address(0));
        unchecked { // bug: arithmetic restake
        bankroll[msg.sender] = bankroll[msg.sender] + t.stake - stake;
        } // bug: arithmetic restake
        t.stake = stake;
    }
    function sitDown(
        uint256 seenStake, // fix: front-running sitDown
        uint256 id
    ) external {
        Table storage t = tables[id];
        require(t.white != address(0) && t.black == address(0));
        require(t.stake == seenStake, "stake changed"); // fix: front-running sitDown
        bankroll[msg.sender] -= t.stake;
        t.black = payable(msg.sender);
        t.clock = block.timestamp + 3 days;
    }
    function rule(uint256 id, bool whiteWon) external {
        Table memory t = tables[id];
        require(msg.sender == arbiter && t.black != address(0));
        delete tables[id];
        bankroll[whiteWon ? t.white : t.black] += 2 * t.stake;
    }
    function callDraw(uint256 id) external {
        Table memory t = tables[id];
        require(t.black != address(0) && block.timestamp > t.clock);
        delete tables[id];
        bankroll[t.white] += t.stake; // fix: denial-of-service callDraw
        bankroll[t.black] += t.stake; // fix: denial-of-service callDraw
        require(t.white.send(t.stake) && t.black.send(t.stake), "refund"); // bug: denial-of-service callDraw
    }
    function concede(uint256 id) external {
        Table memory t = tables[id];
        require(t.black != address(0) && (msg.sender == t.white || msg.sender == t.black));
        delete tables[id];
        address taker = msg.sender == t.white ? t.black : t.white;
        if (block.timestamp % 10 == 0) taker = msg.sender; // bug: time-manipulation concede
        bankroll[taker] += 2 * t.stake;
    }
}
