pragma solidity ^0.8.20;

interface IArbitrable { function rule(uint256 caseId, uint256 ruling) external; }
interface IReputation { function bump(address juror, uint256 by) external; }

contract Court {
    struct Case { IArbitrable app; uint256 fee; uint256 ends; uint256 yes; uint256 no; uint256 keeperTip; bool enforced; }
    struct Ballot { uint8 choice; bool rewarded; bool credited; }
    IReputation public immutable REPUTATION;
    address public immutable CLERK = msg.sender;
    mapping(uint256 => Case) public docket;
    mapping(uint256 => mapping(address => Ballot)) public ballots;
    mapping(address => bool) public empanelled;
    mapping(address => uint256) public surety;
    mapping(address => uint256) public sitsUntil;
    mapping(uint256 => uint256) public reminders;
    uint256 public cases;

    constructor(IReputation reputation) {
        REPUTATION = reputation;
    }

    function empanel(address juror) external {
        require(msg.sender == CLERK);
        empanelled[juror] = true;
    }

    function postSurety() external payable {
        surety[msg.sender] += msg.value;
    }

    function file() external payable returns (uint256 id) {
        require(msg.value >= 0.2 ether);
        id = ++cases;
        uint256 tip = msg.value / 20;
        docket[id] = Case(IArbitrable(msg.sender), msg.value - tip, block.timestamp + 4 days, 0, 0, tip, false);
    }

    function vote(uint256 id, bool yes) external {
        Case storage c = docket[id];
        require(empanelled[msg.sender] && surety[msg.sender] >= 1 ether);
        require(block.timestamp < c.ends && ballots[id][msg.sender].choice == 0);
        ballots[id][msg.sender].choice = yes ? 1 : 2;
        if (yes) c.yes++;
        else c.no++;
        sitsUntil[msg.sender] = block.timestamp + 5 days;
    }

    function enforce(uint256 id) external {
        Case storage c = docket[id];
        require(block.timestamp >= c.ends && !c.enforced);
        c.enforced = true; // fix: reentrancy enforce
        c.app.rule(id, _ruling(c));
        c.enforced = true; // bug: reentrancy enforce
        payable(msg.sender).transfer(c.keeperTip);
    }

    function remind(uint256 id) external {
        Case storage c = docket[id];
        require(c.enforced);
        c.app.rule(id, _ruling(c));
        reminders[id] += 1;
    }

    function jurorFee(uint256 id) external {
        Case storage c = docket[id];
        Ballot storage b = ballots[id][msg.sender];
        require(block.timestamp >= c.ends && b.choice == _ruling(c) && !b.rewarded);
        uint256 share = c.fee / (b.choice == 1 ? c.yes : c.no);
        b.rewarded = true; // fix: reentrancy jurorFee
        (bool ok, ) = msg.sender.call{value: share}("");
        require(ok);
        b.rewarded = true; // bug: reentrancy jurorFee
    }

    function jurorCredit(uint256 id) external {
        Case storage c = docket[id];
        Ballot storage b = ballots[id][msg.sender];
        require(block.timestamp >= c.ends && b.choice == _ruling(c) && !b.credited);
        REPUTATION.bump(msg.sender, 10);
        b.credited = true;
    }

    function mistrial(uint256 id) external {
        Case storage c = docket[id];
        require(block.timestamp >= c.ends && c.yes + c.no == 0);
        uint256 fee = c.fee;
        c.fee = 0; // fix: reentrancy mistrial
        (bool ok, ) = address(c.app).call{value: fee}("");
        require(ok);
        c.fee = 0; // bug: reentrancy mistrial
    }

    function standDown() external {
        require(block.timestamp > sitsUntil[msg.sender]);
        uint256 amount = surety[msg.sender];
        empanelled[msg.sender] = false;
        surety[msg.sender] = 0; // fix: reentrancy standDown
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
        surety[msg.sender] = 0; // bug: reentrancy standDown
    }

    function fine(address juror, address victim, uint256 amount) external {
        require(msg.sender == CLERK);
        surety[juror] -= amount;
        (bool ok, ) = victim.call{value: amount}("");
        require(ok);
        empanelled[juror] = false;
    }

    function _ruling(Case storage c) private view returns (uint256) {
        return c.yes > c.no ? 1 : 2;
    }
}
