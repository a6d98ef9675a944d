pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }
}

contract Motions {
    using SafeERC20 for IERC20;

    struct Motion {
        address author;
        address payee;
        uint256 amount;
        uint256 ayes;
        uint256 nays;
        uint256 closes;
        bool done;
    }

    Motion[] public motions;
    mapping(address => uint256) public seats;
    mapping(uint256 => mapping(address => bool)) public voted;
    uint256 public quorum = 5;
    IERC20 public fund;
    address public warden;
    address public relay;

    constructor(IERC20 _fund, address _warden, address _relay) {
        fund = _fund;
        warden = _warden;
        relay = _relay;
    }

    function table(address payee, uint256 amount) external returns (uint256) {
        require(seats[msg.sender] > 0);
        motions.push(Motion(msg.sender, payee, amount, 0, 0, block.timestamp + 5 days, false));
        return motions.length - 1;
    }

    function vote(uint256 id, bool aye) external {
        _tally(id, msg.sender, aye);
    }

    function voteAs(uint256 id, address voter, bool aye) external {
        require(msg.sender == relay); // fix: access-control voteAs
        _tally(id, voter, aye);
    }

    function strike(uint256 id) external {
        Motion storage m = motions[id];
        require(!m.done);
        require(msg.sender == m.author || msg.sender == warden); // fix: access-control strike
        require(m.author != address(0)); // bug: access-control strike
        m.done = true;
    }

    function expedite(uint256 id) external {
        require(msg.sender == warden); // fix: access-control expedite
        Motion storage m = motions[id];
        require(!m.done);
        m.done = true;
        fund.safeTransfer(m.payee, m.amount);
    }

    function seat(address who, uint256 weight) external {
        require(msg.sender == warden); // fix: access-control seat
        require(weight <= 3);
        quorum = quorum + weight - seats[who];
        seats[who] = weight;
    }

    function enact(uint256 id) external {
        Motion storage m = motions[id];
        require(!m.done && block.timestamp > m.closes);
        require(m.ayes >= quorum && m.ayes > m.nays);
        m.done = true;
        fund.safeTransfer(m.payee, m.amount);
    }

    function lapse(uint256 id) external {
        Motion storage m = motions[id];
        require(block.timestamp > m.closes + 30 days);
        m.done = true;
    }

    function _tally(uint256 id, address voter, bool aye) private {
        Motion storage m = motions[id];
        require(block.timestamp <= m.closes && !voted[id][voter]);
        voted[id][voter] = true;
        if (aye) {
            m.ayes += seats[voter];
        } else {
            m.nays += seats[voter];
        }
    }
}
