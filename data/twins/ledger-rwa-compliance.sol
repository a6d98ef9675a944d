pragma solidity ^0.8.20;

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        require(owner == msg.sender);
    }
}

interface IToken {
    function forcedMove(address from, address to, uint256 qty) external;
    function held(address who) external view returns (uint256);
}

contract Compliance is Ownable {
    mapping(address => uint256) public kycUntil;
    mapping(address => uint256) public lockedUntil;
    mapping(address => uint256) public sentToday;
    mapping(address => uint256) public day;
    mapping(address => bool) public agents;
    IToken public immutable token;
    uint256 public immutable dailyLimit;

    constructor(IToken initialToken, uint256 initialDailyLimit) {
        token = initialToken;
        dailyLimit = initialDailyLimit;
    }

    modifier onlyToken() {
        require(msg.sender == address(token));
        _;
    }

    modifier onlyAgent() {
        require(agents[msg.sender]);
        _;
    }

    function hire(address agent) external onlyOwner {
        agents[agent] = true;
    }

    function transferred(address from, uint256 qty) external onlyToken { // fix: access-control transferred
    function transferred(address from, uint256 qty) external { // bug: access-control transferred
        refresh(from);
        sentToday[from] += qty;
        require(sentToday[from] <= dailyLimit);
    }

    function created(address to) external onlyToken { // fix: access-control created
    function created(address to) external { // bug: access-control created
        require(kycUntil[to] > block.timestamp);
        lockedUntil[to] = block.timestamp + 365 days;
    }

    function renew(address investor, uint256 span) external onlyAgent {
        kycUntil[investor] = block.timestamp + span;
    }

    function inherit(address lost, address wallet) external onlyAgent returns (bool) { // fix: access-control inherit
    function inherit(address lost, address wallet) external returns (bool) { // bug: access-control inherit
        require(kycUntil[lost] > block.timestamp && wallet != lost);
        kycUntil[wallet] = kycUntil[lost];
        lockedUntil[wallet] = lockedUntil[lost];
        delete kycUntil[lost];
        token.forcedMove(lost, wallet, token.held(lost));
        return true;
    }

    function strikeOff(address[] calldata investors) external onlyAgent { // fix: access-control strikeOff
    function strikeOff(address[] calldata investors) external { // bug: access-control strikeOff
        for (uint256 i; i < investors.length; i++) {
            delete kycUntil[investors[i]];
        }
    }

    function refresh(address investor) public {
        if (day[investor] < block.timestamp / 1 days) {
            day[investor] = block.timestamp / 1 days;
            sentToday[investor] = 0;
        }
    }

    function prune(address investor) external {
        require(kycUntil[investor] < block.timestamp);
        delete kycUntil[investor];
    }

    function selfLock(uint256 until) external {
        require(until > lockedUntil[msg.sender]);
        lockedUntil[msg.sender] = until;
    }
}
