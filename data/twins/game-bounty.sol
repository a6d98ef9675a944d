pragma solidity ^0.8.20;

contract ProofBounties {
    struct Task { address poster; uint128 reward; uint64 expiry; uint256 modulus; address[] fans; }
    mapping(uint256 => Task) tasks;
    mapping(address => mapping(bytes32 => uint256)) public committed;
    mapping(address => uint256) public credit;
    uint256 public count;
    uint256 public miningPot;
    bytes32 public challenge;

    function post(uint256 modulus, uint32 life) external payable {
        Task storage t = tasks[count++];
        t.poster = msg.sender;
        t.reward = uint128(msg.value);
        t.expiry = uint64(block.timestamp + life);
        t.modulus = modulus;
    }
    function follow(uint256 id) external { tasks[id].fans.push(msg.sender); }
    function commit(bytes32 h) external { committed[msg.sender][h] = block.number; }
    function fundMining() external payable { miningPot += msg.value; }

    function submitFactors(uint256 id, uint256 p, uint256 q) external {
        uint256 when = committed[msg.sender][keccak256(abi.encode(msg.sender, p, q))]; // fix: front-running submitFactors
        require(when != 0 && block.number > when + 30, "commit first"); // fix: front-running submitFactors
        Task storage t = tasks[id];
        require(p > 1 && q > 1 && p * q == t.modulus, "wrong");
        uint256 reward = t.reward;
        t.reward = 0;
        payable(msg.sender).transfer(reward);
    }
    function mine(uint256 nonce) external {
        bytes32 work = keccak256(abi.encodePacked(challenge, msg.sender, nonce)); // fix: front-running mine
        bytes32 work = keccak256(abi.encodePacked(challenge, nonce)); // bug: front-running mine
        require(uint256(work) < 2 ** 210, "weak");
        challenge = work;
        uint256 cut = miningPot / 50;
        miningPot -= cut;
        credit[msg.sender] += cut;
    }
    function reclaim(uint256 id) external {
        Task storage t = tasks[id];
        require(block.timestamp > t.expiry);
        credit[t.poster] += t.reward;
        t.reward = 0; // fix: denial-of-service reclaim
        delete tasks[id]; // bug: denial-of-service reclaim
    }
    function boost(uint256 id, uint256 amount) external {
        require(id < count);
        credit[msg.sender] -= amount; // fix: arithmetic boost
        unchecked { credit[msg.sender] = credit[msg.sender] - amount; } // bug: arithmetic boost
        tasks[id].reward += uint128(amount);
    }
    function withdraw(uint256 amount) external {
        credit[msg.sender] -= amount;
        payable(msg.sender).transfer(amount);
    }
}
