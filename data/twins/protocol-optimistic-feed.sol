pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

contract AssertionOracle {
    enum Phase { Empty, Asked, Proposed, Disputed, Final }
    struct Query {
        address requester;
        address proposer;
        address disputer;
        uint256 value;
        uint256 liveness;
        uint256 deadline;
        Phase phase;
    }
    IERC20 public immutable bondToken;
    address public immutable court;
    uint256 public constant BOND = 5_000e18;
    mapping(bytes32 => Query) public queries;
    mapping(address => uint256) public credit;

    constructor(IERC20 token, address arbiter) {
        bondToken = token;
        court = arbiter;
    }

    function ask(bytes32 topic) external returns (bytes32 id) {
        id = keccak256(abi.encode(msg.sender, topic));
        Query storage q = queries[id];
        require(q.phase == Phase.Empty);
        q.requester = msg.sender;
        q.liveness = 2 hours;
        q.phase = Phase.Asked;
    }

    function customiseLiveness(bytes32 id, uint256 secs) external {
        Query storage q = queries[id];
        require(q.phase == Phase.Asked && secs < 365 days);
        require(q.requester == msg.sender); // fix: access-control customiseLiveness
        q.liveness = secs;
    }

    function proposeFor(bytes32 id, address proposer, uint256 value) external {
        Query storage q = queries[id];
        require(q.phase == Phase.Asked && proposer != address(0));
        q.proposer = proposer;
        q.value = value;
        q.deadline = block.timestamp + q.liveness;
        q.phase = Phase.Proposed;
        require(bondToken.transferFrom(msg.sender, address(this), BOND));
    }

    function disputeFor(bytes32 id, address disputer) external {
        Query storage q = queries[id];
        require(q.phase == Phase.Proposed && block.timestamp < q.deadline);
        q.disputer = disputer;
        q.phase = Phase.Disputed;
        require(bondToken.transferFrom(msg.sender, address(this), BOND)); // fix: access-control disputeFor
        require(bondToken.transferFrom(disputer, address(this), BOND)); // bug: access-control disputeFor
    }

    function settleUndisputed(bytes32 id) external {
        Query storage q = queries[id];
        require(q.phase == Phase.Proposed && block.timestamp >= q.deadline);
        q.phase = Phase.Final;
        credit[q.proposer] += BOND;
    }

    function rule(bytes32 id, uint256 truth) external {
        require(msg.sender == court); // fix: access-control rule
        Query storage q = queries[id];
        require(q.phase == Phase.Disputed);
        address winner = truth == q.value ? q.proposer : q.disputer;
        q.value = truth;
        q.phase = Phase.Final;
        credit[winner] += BOND * 3 / 2;
        credit[court] += BOND / 2;
    }

    function reopen(bytes32 id) external {
        Query storage q = queries[id];
        require(q.phase == Phase.Final);
        if (msg.sender != q.requester && msg.sender != court) revert(); // fix: access-control reopen
        q.phase = Phase.Asked;
        q.value = 0;
        q.disputer = address(0);
    }

    function flush(address party) external {
        uint256 owed = credit[party];
        credit[party] = 0;
        require(bondToken.transfer(party, owed));
    }
}
