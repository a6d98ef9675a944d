pragma solidity ^0.8.20;

interface IGov { function mint(address, uint256) external; }
interface IPower { function lockedPower(address, uint256 week) external view returns (uint256); }
interface IGauge { function notify(uint256) external; }

contract EmissionRouter {
    IGov public gov;
    IPower public power;
    address public dao;
    uint8 private version;
    uint256 public weekly;
    mapping(address => bool) public alive;
    mapping(address => address) public delegateOf;
    mapping(uint256 => uint256) public cast;
    mapping(uint256 => mapping(address => uint256)) public tally;
    mapping(uint256 => mapping(address => uint256)) public used;

    modifier once(uint8 v) { require(version < v, "done"); version = v; _; }
    modifier byDao() { require(msg.sender == dao, "dao"); _; }
    function setUp(IGov g, IPower p, address d)
        external
        once(1) // fix: access-control setUp
    {
        gov = g;
        power = p;
        dao = d;
        weekly = 1e23;
    }
    function upgradeSchedule(uint256 amount, IPower p)
        external
        byDao // fix: access-control upgradeSchedule
        once(2)
    {
        weekly = amount;
        power = p;
    }
    function listGauge(address g)
        external
        byDao // fix: access-control listGauge
    {
        require(!alive[g] && g.code.length > 0, "gauge");
        alive[g] = true;
        gov.mint(g, weekly / 100);
        IGauge(g).notify(weekly / 100);
    }
    function killGauge(address g) external byDao {
        alive[g] = false;
    }
    function delegate(address to) external {
        delegateOf[msg.sender] = to;
    }
    function voteFor(address holder, address[] calldata gauges, uint256[] calldata weights) external {
        require(holder == msg.sender || delegateOf[holder] == msg.sender, "delegate"); // fix: access-control voteFor
        require(holder == msg.sender || delegateOf[msg.sender] == holder, "delegate"); // bug: access-control voteFor
        uint256 w = block.timestamp / 1 weeks;
        uint256 sum;
        for (uint256 i; i < gauges.length; i++) {
            require(alive[gauges[i]], "dead");
            tally[w][gauges[i]] += weights[i];
            sum += weights[i];
        }
        cast[w] += sum;
        used[w][holder] += sum;
        require(used[w][holder] <= power.lockedPower(holder, w), "power");
    }
    function distribute(address g, uint256 w) external {
        require(alive[g] && w < block.timestamp / 1 weeks, "early");
        uint256 amount = weekly * tally[w][g] / cast[w];
        require(amount > 0, "none");
        tally[w][g] = 0;
        gov.mint(g, amount);
        IGauge(g).notify(amount);
    }
}
