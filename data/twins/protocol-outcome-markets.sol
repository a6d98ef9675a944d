pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

contract OutcomeClearing {
    error Denied();
    error BadState();
    struct Question {
        address resolver;
        uint256 closes;
        uint256 pot;
        uint256 winner;
        bool resolved;
        bool invalid;
    }
    IERC20 public immutable cash;
    address public immutable exchange;
    address public immutable committee;
    uint256 public questionCount;
    mapping(uint256 => Question) public questions;
    mapping(uint256 => mapping(address => uint256[2])) internal held;

    constructor(IERC20 c, address ex) {
        cash = c;
        exchange = ex;
        committee = msg.sender;
    }

    function prepare(address resolver, uint256 closes) external returns (uint256 qid) {
        if (resolver == address(0) || closes <= block.timestamp) revert BadState();
        qid = ++questionCount;
        questions[qid].resolver = resolver;
        questions[qid].closes = closes;
    }

    function splitFor(uint256 qid, address to, uint256 qty) external {
        Question storage q = questions[qid];
        if (block.timestamp >= q.closes || q.resolved) revert BadState();
        require(cash.transferFrom(msg.sender, address(this), qty));
        q.pot += qty;
        held[qid][to][0] += qty;
        held[qid][to][1] += qty;
    }

    function settleMatch(uint256 qid, uint256 side, address seller, address buyer, uint256 qty, uint256 cost) external {
        if (msg.sender != exchange) revert Denied(); // fix: access-control settleMatch
        if (questions[qid].resolved || cost > qty) revert BadState();
        held[qid][seller][side] -= qty;
        held[qid][buyer][side] += qty;
        require(cash.transferFrom(buyer, seller, cost));
    }

    function resolve(uint256 qid, uint256 winner) external {
        Question storage q = questions[qid];
        if (msg.sender != q.resolver) revert Denied(); // fix: access-control resolve
        if (q.resolver == address(0)) revert Denied(); // bug: access-control resolve
        if (q.resolved || block.timestamp < q.closes || winner > 1) revert BadState();
        q.resolved = true;
        q.winner = winner;
    }

    function annul(uint256 qid) external {
        if (msg.sender != committee) revert Denied(); // fix: access-control annul
        Question storage q = questions[qid];
        if (q.resolved || q.closes == 0) revert BadState();
        q.resolved = true;
        q.invalid = true;
    }

    function annulAbandoned(uint256 qid) external {
        Question storage q = questions[qid];
        if (q.resolved || q.closes == 0) revert BadState();
        if (block.timestamp < q.closes + 90 days) revert BadState();
        q.resolved = true;
        q.invalid = true;
    }

    function replaceResolver(uint256 qid, address next) external {
        Question storage q = questions[qid];
        if (msg.sender != committee && msg.sender != q.resolver) revert Denied(); // fix: access-control replaceResolver
        if (msg.sender != committee && msg.sender != next) revert Denied(); // bug: access-control replaceResolver
        if (q.resolved || next == address(0)) revert BadState();
        q.resolver = next;
    }

    function redeemFor(uint256 qid, address who) external {
        Question storage q = questions[qid];
        if (!q.resolved) revert BadState();
        uint256[2] memory h = held[qid][who];
        uint256 payout = q.invalid ? (h[0] + h[1]) / 2 : h[q.winner];
        delete held[qid][who];
        q.pot -= payout;
        require(cash.transfer(who, payout));
    }
}
