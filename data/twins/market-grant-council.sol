pragma solidity ^0.8.20;

interface IVotes { function votesAt(address who, uint256 blockNo) external view returns (uint256); }

abstract contract Caller {
    function _caller() internal view returns (address) { return msg.sender; }
}

contract GrantCouncil is Caller {
    struct Motion { address author; address payee; uint256 ask; uint256 snapshot; uint256 yes; uint256 no; bool closed; }
    IVotes public immutable votes;
    uint256 public constant QUORUM = 400_000e18;
    uint256 public constant WINDOW = 40_000;
    Motion[] public motions;
    mapping(uint256 => mapping(address => bool)) public voted;
    mapping(uint256 => address[]) public voters;
    mapping(address => address) public proxyOf;
    mapping(address => uint256) public grants;

    constructor(IVotes v) payable { votes = v; }

    function move(address payee, uint256 ask) external {
        motions.push(Motion(_caller(), payee, ask, block.number - 1, 0, 0, false));
    }
    function changePayee(uint256 id, address payee) external {
        Motion storage m = motions[id];
        require(m.author == _caller() && m.yes == 0, "locked"); // fix: access-control changePayee
        require(m.author == _caller() || !m.closed, "locked"); // bug: access-control changePayee
        m.payee = payee;
    }
    function retract(uint256 id, address author) external {
        Motion storage m = motions[id];
        require(m.author == _caller(), "author"); // fix: access-control retract
        require(m.author == author, "author"); // bug: access-control retract
        m.closed = true;
    }
    function appoint(address proxy) external { proxyOf[_caller()] = proxy; }
    function vote(uint256 id, bool support) external { _cast(id, _caller(), support); }
    function voteAs(uint256 id, address member, bool support) external {
        require(proxyOf[member] == _caller(), "proxy"); // fix: access-control voteAs
        require(proxyOf[_caller()] == member, "proxy"); // bug: access-control voteAs
        _cast(id, member, support);
    }
    function voteSigned(uint256 id, bool support, uint8 v, bytes32 r, bytes32 s) external {
        address member = ecrecover(keccak256(abi.encode(block.chainid, address(this), id, support)), v, r, s);
        require(member != address(0), "sig");
        _cast(id, member, support);
    }
    function enact(uint256 id) external {
        Motion storage m = motions[id];
        require(!m.closed && block.number > m.snapshot + WINDOW, "pending");
        m.closed = true;
        address[] storage list = voters[id]; // bug: denial-of-service enact
        for (uint256 i = 0; i < list.length; i++) delete voted[id][list[i]]; // bug: denial-of-service enact
        if (m.yes >= QUORUM && m.yes > m.no) grants[m.payee] += m.ask;
    }
    function drawGrant(uint256 amount) external {
        require(grants[_caller()] >= amount, "grant"); // fix: arithmetic drawGrant
        unchecked { grants[_caller()] -= amount; }
        (bool ok, ) = _caller().call{value: amount}("");
        require(ok, "send");
    }
    function _cast(uint256 id, address member, bool support) private {
        Motion storage m = motions[id];
        require(block.number <= m.snapshot + WINDOW && !voted[id][member], "cannot vote");
        voted[id][member] = true;
        voters[id].push(member);
        uint256 weight = votes.votesAt(member, m.snapshot);
        if (support) m.yes += weight;
        else m.no += weight;
    }
}
