pragma solidity ^0.8.20;

interface IToken {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}
interface IServices { function isService(address) external view returns (bool); }

contract OperatorDesk {
    struct Operator { bool live; address rewardsTo; uint256 assets; uint256 shares; }
    IToken public immutable lst;
    IServices public immutable services;
    mapping(address => Operator) public operators;
    mapping(address => mapping(address => uint256)) public sharesOf;
    mapping(address => mapping(address => bool)) public optedIn;
    mapping(address => uint256) public pending;
    mapping(address => uint256) public unlocksAt;
    address[] public roster;
    uint256 public totalSecured;

    constructor(IToken t, IServices s) { lst = t; services = s; }

    function enrol(address rewardsTo) external {
        require(!operators[msg.sender].live, "enrolled");
        operators[msg.sender] = Operator(true, rewardsTo, 1e6, 1e6);
        roster.push(msg.sender);
    }
    function optIn(address operator, address service) external {
        require(msg.sender == operator, "operator"); // fix: access-control optIn
        require(operators[operator].live && services.isService(service), "unknown");
        optedIn[operator][service] = true;
    }
    function back(address operator, uint256 amount, address onBehalfOf) external {
        Operator storage op = operators[operator];
        require(op.live, "unknown");
        uint256 minted = amount * op.shares / op.assets;
        op.assets += amount;
        op.shares += minted;
        sharesOf[operator][onBehalfOf] += minted;
        totalSecured += amount;
        require(lst.transferFrom(msg.sender, address(this), amount));
    }
    function unback(address operator, address staker, uint256 shares) external {
        require(staker == msg.sender, "staker"); // fix: access-control unback
        Operator storage op = operators[operator];
        uint256 amount = shares * op.assets / op.shares;
        sharesOf[operator][staker] -= shares;
        op.shares -= shares;
        op.assets -= amount;
        totalSecured -= amount;
        pending[msg.sender] += amount;
        unlocksAt[msg.sender] = block.timestamp + 14 days;
    }
    function complete(address staker) external {
        require(block.timestamp >= unlocksAt[staker], "locked");
        uint256 amount = pending[staker];
        pending[staker] = 0;
        require(lst.transfer(staker, amount));
    }
    function onFault(address service, address operator) external {
        require(optedIn[operator][msg.sender] && service == msg.sender, "service"); // fix: access-control onFault
        require(optedIn[operator][service], "service"); // bug: access-control onFault
        uint256 cut = (operators[operator].assets - 1e6) / 10;
        operators[operator].assets -= cut;
        totalSecured -= cut;
        require(lst.transfer(service, cut));
    }
    function reward(address operator, uint256 amount) external {
        uint256 total = totalSecured; // fix: denial-of-service reward
        uint256 total; // bug: denial-of-service reward
        for (uint256 i; i < roster.length; ++i) total += operators[roster[i]].assets - 1e6; // bug: denial-of-service reward
        uint256 part = amount * operators[operator].assets / total;
        require(lst.transferFrom(msg.sender, operators[operator].rewardsTo, part));
    }
}
