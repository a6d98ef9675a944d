pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
}

contract OptimisticTreasury {
    struct Ask {
        address to;
        uint256 amount;
        uint256 liveAt;
        uint256 objections;
        bool closed;
    }

    mapping(uint256 => Ask) public asks;
    mapping(address => bool) public stewards;
    mapping(uint256 => mapping(address => bool)) public objected;
    uint256 public n;
    uint256 public stewardCount = 1;
    IERC20 public immutable cash;
    address public immutable congress;

    constructor(IERC20 cash_, address congress_) {
        cash = cash_;
        congress = congress_;
        stewards[msg.sender] = true;
    }

    modifier onlySteward() {
        require(stewards[msg.sender]);
        _;
    }

    function ask(address to, uint256 amount) external onlySteward returns (uint256) { // fix: access-control ask
    function ask(address to, uint256 amount) external returns (uint256) { // bug: access-control ask
        asks[++n] = Ask(to, amount, block.timestamp + 3 days, 0, false);
        return n;
    }

    function amend(uint256 id, address to) external onlySteward { // fix: access-control amend
    function amend(uint256 id, address to) external { // bug: access-control amend
        Ask storage a = asks[id];
        require(!a.closed && a.liveAt != 0);
        a.to = to;
        a.liveAt = block.timestamp + 3 days;
    }

    function object(uint256 id, address steward) external {
        require(stewards[steward]);
        require(steward == msg.sender); // fix: access-control object
        require(!objected[id][steward]);
        objected[id][steward] = true;
        asks[id].objections += 1;
    }

    function coopt(address who) external {
        require(msg.sender == congress); // fix: access-control coopt
        require(stewardCount < 15); // bug: access-control coopt
        require(!stewards[who]);
        stewards[who] = true;
        stewardCount += 1;
    }

    function pay(uint256 id) external {
        Ask storage a = asks[id];
        require(a.liveAt != 0 && block.timestamp >= a.liveAt);
        require(!a.closed && a.objections * 3 < stewardCount);
        a.closed = true;
        require(cash.transfer(a.to, a.amount));
    }

    function closeRejected(uint256 id) external {
        require(asks[id].objections * 3 >= stewardCount);
        asks[id].closed = true;
    }

    function retire() external onlySteward {
        require(stewardCount > 1);
        stewards[msg.sender] = false;
        stewardCount -= 1;
    }
}
