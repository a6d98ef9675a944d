pragma solidity ^0.8.20;

contract BountyHall {
    struct Task { address sponsor; address reviewer; bytes32 answerHash; uint256 pot; uint256 due; bool closed; }
    Task[] public tasks;
    mapping(uint256 => address[]) internal backers;
    mapping(uint256 => mapping(address => uint256)) public pledged;
    mapping(uint256 => bool) public cancelled;
    mapping(bytes32 => uint256) public sealedAt;
    mapping(address => uint256) public winnings;

    function post(address reviewer, bytes32 answerHash, uint256 due) external payable {
        require(due > block.timestamp, "due");
        tasks.push(Task(msg.sender, reviewer, answerHash, 0, due, false));
        pledge(tasks.length - 1);
    }
    function pledge(uint256 id) public payable {
        require(!tasks[id].closed, "closed");
        if (pledged[id][msg.sender] == 0) backers[id].push(msg.sender);
        pledged[id][msg.sender] += msg.value;
        tasks[id].pot += msg.value;
    }
    function seal(bytes32 envelope) external {
        if (sealedAt[envelope] == 0) sealedAt[envelope] = block.number;
    }
    function solve(uint256 id, bytes calldata answer) external {
        uint256 when = sealedAt[keccak256(abi.encode(msg.sender, answer))]; // fix: front-running solve
        require(when != 0 && when + 10 < block.number, "seal first"); // fix: front-running solve
        require(keccak256(answer) == tasks[id].answerHash, "wrong");
        _close(id, msg.sender);
    }
    function award(uint256 id, address reviewer, address hunter) external {
        require(tasks[id].reviewer == reviewer, "reviewer");
        require(msg.sender == reviewer, "sender"); // fix: access-control award
        _close(id, hunter);
    }
    function revise(uint256 id, bytes32 answerHash, uint256 due) external {
        Task storage t = tasks[id];
        require(t.sponsor == msg.sender, "sponsor"); // fix: access-control revise
        require(pledged[id][t.sponsor] == t.pot && !t.closed, "backed");
        t.answerHash = answerHash;
        t.due = due;
    }
    function expire(uint256 id) external {
        Task storage t = tasks[id];
        require(!t.closed && block.timestamp > t.due, "open");
        t.closed = true;
        cancelled[id] = true; // fix: denial-of-service expire
        for (uint256 i; i < backers[id].length; i++) { // bug: denial-of-service expire
            winnings[backers[id][i]] += pledged[id][backers[id][i]]; // bug: denial-of-service expire
        } // bug: denial-of-service expire
    }
    function unpledge(uint256 id, address backer) external {
        require(cancelled[id], "live");
        winnings[backer] += pledged[id][backer];
        pledged[id][backer] = 0;
    }
    function withdraw() external {
        uint256 sum = winnings[msg.sender];
        winnings[msg.sender] = 0;
        (bool ok, ) = msg.sender.call{value: sum}("");
        require(ok, "send");
    }
    function _close(uint256 id, address hunter) private {
        require(!tasks[id].closed, "closed");
        tasks[id].closed = true;
        winnings[hunter] += tasks[id].pot;
    }
}
