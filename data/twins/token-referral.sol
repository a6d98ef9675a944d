pragma solidity ^0.8.20;

interface ISaleToken { function transfer(address, uint256) external returns (bool); }

contract ReferralPresale {
    ISaleToken public immutable coin;
    address public immutable team;
    uint256 public immutable closes;
    uint256 public raised;
    uint256 public constant SOFT_CAP = 50 ether;
    uint256 public teamTaken;
    mapping(address => uint256) public paid;
    mapping(address => uint256) public bought;
    mapping(address => uint256) public commission;
    mapping(address => address) public sponsor;

    constructor(ISaleToken c, uint256 end) { coin = c; team = msg.sender; closes = end; }
    function _won() internal view returns (bool) { return block.timestamp >= closes && raised >= SOFT_CAP; }
    function _send(address to, uint256 v) internal {
        (bool ok,) = to.call{value: v}("");
        require(ok, "send");
    }
    function join(address upline) external {
        require(sponsor[msg.sender] == address(0) && upline != msg.sender, "bound");
        sponsor[msg.sender] = upline;
    }
    function buyFor(address user) external payable {
        require(block.timestamp < closes, "closed");
        paid[user] += msg.value;
        raised += msg.value;
        bought[user] += msg.value * 4000;
        address up = sponsor[user];
        for (uint256 level; level < 3 && up != address(0); level++) {
            commission[up] += msg.value * (3 - level) / 100;
            up = sponsor[up];
        }
    }
    function recordCardPurchase(address user, uint256 tokens) external {
        require(msg.sender == team, "team"); // fix: access-control recordCardPurchase
        require(user != team, "team"); // bug: access-control recordCardPurchase
        require(block.timestamp < closes, "closed");
        bought[user] += tokens;
    }
    function deliver(address user) external {
        require(_won(), "pending");
        uint256 due = bought[user];
        delete bought[user];
        require(coin.transfer(user, due));
    }
    function refund() external {
        require(block.timestamp >= closes && raised < SOFT_CAP, "no refund");
        uint256 due = paid[msg.sender];
        delete paid[msg.sender]; // fix: reentrancy refund
        _send(msg.sender, due);
        delete paid[msg.sender]; // bug: reentrancy refund
    }
    function takeCommission(address payable to, address agent) external {
        require(_won(), "pending");
        require(agent == msg.sender || to == agent, "agent"); // fix: access-control takeCommission
        uint256 due = commission[agent];
        commission[agent] = 0;
        _send(to, due);
    }
    function collect(address wallet) external {
        require(msg.sender == team && _won(), "denied"); // fix: access-control collect
        require(msg.sender == team || _won(), "denied"); // bug: access-control collect
        uint256 due = raised * 94 / 100 - teamTaken;
        teamTaken += due;
        _send(wallet, due);
    }
}
