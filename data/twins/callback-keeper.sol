pragma solidity ^0.8.20;

interface IJob { function work() external; function workable() external view returns (bool); }
contract JobBoard {
    struct Job { IJob target; uint256 fee; uint256 funds; uint256 next; uint256 runs; }
    Job[] public jobs;
    address public immutable dao = msg.sender;
    mapping(address => uint256) public trial;
    mapping(address => uint256) public earned;
    mapping(address => uint256) public bond;
    function register(IJob target, uint256 fee) external payable { jobs.push(Job(target, fee, msg.value, 0, 0)); }
    function grantTrial(address keeper) external payable { require(msg.sender == dao); trial[keeper] += msg.value; }
    function postBond() external payable { bond[msg.sender] += msg.value; }
    function run(uint256 id) external {
        Job storage j = jobs[id];
        require(block.timestamp >= j.next && j.target.workable());
        uint256 rest = j.funds - j.fee;
        j.funds = rest; // fix: reentrancy run
        j.next = block.timestamp + 1 hours; // fix: reentrancy run
        j.target.work();
        j.funds = rest; // bug: reentrancy run
        j.next = block.timestamp + 1 hours; // bug: reentrancy run
        earned[msg.sender] += j.fee;
        j.runs++;
    }
    function finishTrial(address probe) external {
        uint256 reward = trial[msg.sender];
        (bool ok, ) = probe.staticcall(abi.encodeWithSignature("workable()")); // fix: reentrancy finishTrial
        (bool ok, ) = probe.call(abi.encodeWithSignature("workable()")); // bug: reentrancy finishTrial
        require(ok, "probe");
        trial[msg.sender] = 0;
        earned[msg.sender] += reward;
    }
    function retire(IJob successor) external {
        uint256 b = bond[msg.sender];
        require(successor.workable());
        bond[msg.sender] = 0;
        earned[msg.sender] += b;
    }
    function cashOut() external {
        uint256 v = earned[msg.sender];
        earned[msg.sender] = 0;
        (bool ok, ) = msg.sender.call{value: v}("");
        require(ok);
    }
}
