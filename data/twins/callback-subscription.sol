pragma solidity ^0.8.20;

contract Memberships {
    struct Plan { address creator; uint256 perDay; }
    struct Member { uint256 plan; uint256 prepaid; uint256 billedTo; }
    Plan[] public plans;
    mapping(address => Member) public members;
    mapping(address => uint256) public revenue;
    function offer(uint256 perDay) external { plans.push(Plan(msg.sender, perDay)); }
    function subscribe(uint256 plan) external payable {
        require(members[msg.sender].prepaid == 0 && plan < plans.length);
        members[msg.sender] = Member(plan, msg.value, block.timestamp);
    }
    function bill(address who) public {
        Member storage m = members[who];
        uint256 cost = (block.timestamp - m.billedTo) * plans[m.plan].perDay / 1 days;
        if (cost > m.prepaid) cost = m.prepaid;
        m.prepaid -= cost;
        m.billedTo = block.timestamp;
        revenue[plans[m.plan].creator] += cost;
    }
    function unsubscribe() external {
        bill(msg.sender);
        Member memory m = members[msg.sender]; // bug: reentrancy unsubscribe
        Member storage m = members[msg.sender]; // fix: reentrancy unsubscribe
        uint256 unused = m.prepaid;
        m.prepaid = 0;
        _remit(msg.sender, unused);
        delete members[msg.sender]; // bug: reentrancy unsubscribe
    }
    function splitRevenue(address partner, uint256 bps) external {
        uint256 all = revenue[msg.sender];
        uint256 cut = all * bps / 10000;
        revenue[msg.sender] = all - cut; // fix: reentrancy splitRevenue
        _remit(partner, cut);
        revenue[msg.sender] = all - cut; // bug: reentrancy splitRevenue
    }
    function takeRevenue() external {
        uint256 all = revenue[msg.sender];
        revenue[msg.sender] = 0;
        _remit(msg.sender, all);
    }
    function _remit(address to, uint256 v) private { (bool s, bytes memory why) = to.call{value: v}(""); require(s, string(why)); }
}
