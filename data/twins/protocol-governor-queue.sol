pragma solidity ^0.8.20;

interface IVotes {
    function pastVotes(address who, uint256 blockNumber) external view returns (uint256);
}

contract CouncilGovernor {
    struct Proposal {
        address proposer;
        address target;
        bytes data;
        uint256 snapshot;
        uint256 ayes;
        uint256 nays;
        uint256 eta;
        bool dropped;
        bool done;
    }
    IVotes public immutable votes;
    address public guardian;
    address public immutable voteRelay;
    uint256 public quorum = 400_000e18;
    uint256 public count;
    mapping(uint256 => Proposal) internal proposals;
    mapping(uint256 => mapping(address => bool)) public hasVoted;

    modifier onlySelf() {
        require(msg.sender == address(this));
        _;
    }

    constructor(IVotes v, address relay) {
        votes = v;
        voteRelay = relay;
        guardian = msg.sender;
    }

    function propose(address target, bytes calldata data) external returns (uint256 id) {
        require(votes.pastVotes(msg.sender, block.number - 1) >= quorum / 10);
        id = ++count;
        Proposal storage p = proposals[id];
        p.proposer = msg.sender;
        p.target = target;
        p.data = data;
        p.snapshot = block.number - 1;
    }

    function castVote(uint256 id, bool support) external {
        _tally(id, msg.sender, support);
    }

    function castRelayed(uint256 id, address voter, bool support) external {
        require(msg.sender == voteRelay); // fix: access-control castRelayed
        require(voter != address(0));
        _tally(id, voter, support);
    }

    function _tally(uint256 id, address voter, bool support) internal {
        Proposal storage p = proposals[id];
        require(block.number <= p.snapshot + 20_000 && !hasVoted[id][voter]);
        hasVoted[id][voter] = true;
        uint256 weight = votes.pastVotes(voter, p.snapshot);
        if (support) p.ayes += weight;
        else p.nays += weight;
    }

    function enqueue(uint256 id) external {
        Proposal storage p = proposals[id];
        require(block.number > p.snapshot + 20_000 && p.eta == 0);
        require(p.ayes > p.nays && p.ayes >= quorum);
        p.eta = block.timestamp + 2 days;
    }

    function enact(uint256 id) external {
        Proposal storage p = proposals[id];
        require(p.eta != 0 && block.timestamp >= p.eta);
        require(!p.done && !p.dropped);
        p.done = true;
        (bool ok, ) = p.target.call(p.data);
        require(ok);
    }

    function withdrawProposal(uint256 id) external {
        Proposal storage p = proposals[id];
        require(!p.done && p.snapshot != 0);
        require(msg.sender == p.proposer || msg.sender == guardian); // fix: access-control withdrawProposal
        require(msg.sender == p.proposer || guardian != address(0)); // bug: access-control withdrawProposal
        p.dropped = true;
    }

    function retuneQuorum(uint256 next) external onlySelf { // fix: access-control retuneQuorum
    function retuneQuorum(uint256 next) external { // bug: access-control retuneQuorum
        require(next >= 1_000e18 && next <= 5_000_000e18);
        quorum = next;
    }

    function abdicate() external {
        require(guardian != address(0));
        require(msg.sender == guardian); // fix: access-control abdicate
        guardian = address(0);
    }
}
