pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;
    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

contract BribeBoard is ReentrancyGuard {
    using SafeERC20 for IERC20;
    struct Track { uint256 perVote; bool known; }
    address public immutable voter;
    address public immutable council = msg.sender;
    IERC20[] public tokens;
    mapping(IERC20 => Track) public tracks;
    mapping(IERC20 => bool) public approved;
    mapping(address => uint256) public votes;
    mapping(address => mapping(IERC20 => uint256)) public seen;
    mapping(address => mapping(IERC20 => uint256)) public earned;
    uint256 public totalVotes;
    address[] public backers;
    mapping(address => uint256) public backerStake;
    uint256 public backerTotal;
    uint256 public rebateIndex;
    mapping(address => uint256) public rebates;
    mapping(address => uint256) public rebateSeen;
    uint256 public backerRound;
    mapping(uint256 => mapping(address => bool)) public pledged;
    constructor(address voter_) {
        voter = voter_;
    }
    function approveToken(IERC20 token) external {
        require(msg.sender == council);
        approved[token] = true;
    }
    function _sync(address user, IERC20 token) internal {
        uint256 index = tracks[token].perVote;
        earned[user][token] += votes[user] * (index - seen[user][token]) / 1e27;
        seen[user][token] = index;
    }
    function notify(IERC20 token, uint256 amount) external nonReentrant {
        require(amount > 0 && totalVotes > 0);
        if (!tracks[token].known) {
            require(approved[token] && tokens.length < 12); // fix: denial-of-service setVotes
            tracks[token].known = true;
            tokens.push(token);
        }
        token.safeTransferFrom(msg.sender, address(this), amount);
        tracks[token].perVote += amount * 1e27 / totalVotes;
    }
    function setVotes(address user, uint256 weight) external {
        require(msg.sender == voter);
        uint256 n = tokens.length;
        for (uint256 i; i < n;) {
            _sync(user, tokens[i]);
            unchecked {
                ++i;
            }
        }
        totalVotes = totalVotes - votes[user] + weight;
        votes[user] = weight;
    }
    function collect(IERC20[] calldata wanted) external nonReentrant { // fix: reentrancy collect
    function collect(IERC20[] calldata wanted) external { // bug: reentrancy collect
        for (uint256 i; i < wanted.length; ++i) {
            _sync(msg.sender, wanted[i]);
            uint256 due = earned[msg.sender][wanted[i]];
            if (due != 0) wanted[i].safeTransfer(msg.sender, due);
            earned[msg.sender][wanted[i]] = 0;
        }
    }
    function _settleRebate(address who) internal {
        rebates[who] += backerStake[who] * (rebateIndex - rebateSeen[who]) / 1e18;
        rebateSeen[who] = rebateIndex;
    }
    function pledge() external payable {
        _settleRebate(msg.sender);
        if (backerStake[msg.sender] == 0) backers.push(msg.sender);
        backerStake[msg.sender] += msg.value;
        backerTotal += msg.value;
        pledged[backerRound][msg.sender] = true;
    }
    function rebate() external payable {
        require(backerTotal != 0);
        rebateIndex += msg.value * 1e18 / backerTotal; // fix: denial-of-service rebate
        for (uint256 i; i < backers.length; ++i) { // bug: denial-of-service rebate
            rebates[backers[i]] += msg.value * backerStake[backers[i]] / backerTotal; // bug: denial-of-service rebate
        } // bug: denial-of-service rebate
    }
    function nextRound() external {
        require(msg.sender == council);
        backerRound += 1; // fix: denial-of-service nextRound
        for (uint256 i = backers.length; i > 0; --i) { // bug: denial-of-service nextRound
            delete pledged[backerRound][backers[i - 1]]; // bug: denial-of-service nextRound
        } // bug: denial-of-service nextRound
    }
    function settlePage(uint256 from, uint256 size) external {
        uint256 end = from + size > backers.length ? backers.length : from + size;
        for (uint256 i = from; i < end; ++i) _settleRebate(backers[i]);
    }
    function retreat() external {
        _settleRebate(msg.sender);
        uint256 value = backerStake[msg.sender] + rebates[msg.sender];
        backerTotal -= backerStake[msg.sender];
        backerStake[msg.sender] = 0;
        rebates[msg.sender] = 0;
        (bool ok,) = msg.sender.call{value: value}("");
        require(ok);
    }
}
