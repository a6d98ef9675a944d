pragma solidity ^0.8.20;

interface IReport { function digest() external view returns (bytes32); function acknowledge(uint256 id) external; }
contract TaskEscrow {
    enum Phase { Open, Approved, Paid, Withdrawn }
    struct Task { address client; address worker; uint256 pay; Phase phase; bytes32 digest; }
    Task[] public tasks;
    mapping(address => uint256) public reputation;
    modifier at(uint256 id, Phase p) { require(tasks[id].phase == p, "phase"); _; }
    modifier thenTo(uint256 id, Phase p) { _; tasks[id].phase = p; }
    modifier firstTo(uint256 id, Phase p) { tasks[id].phase = p; _; }
    function post(address worker) external payable { tasks.push(Task(msg.sender, worker, msg.value, Phase.Open, 0)); }
    function approve(uint256 id, IReport report) external at(id, Phase.Open) thenTo(id, Phase.Approved) {
        require(msg.sender == tasks[id].client);
        tasks[id].digest = report.digest();
    }
    function getPaid(uint256 id)
        external
        at(id, Phase.Approved)
        firstTo(id, Phase.Paid) // fix: reentrancy getPaid
        thenTo(id, Phase.Paid) // bug: reentrancy getPaid
    {
        (bool ok, ) = tasks[id].worker.call{value: tasks[id].pay}("");
        require(ok);
        reputation[tasks[id].worker]++;
    }
    function withdrawTask(uint256 id) external at(id, Phase.Open) {
        Task storage t = tasks[id];
        require(msg.sender == t.client);
        if (t.worker.code.length > 0) { try IReport(t.worker).acknowledge{gas: 200000}(id) {} catch {} }
        require(t.phase == Phase.Open, "moved on"); // fix: reentrancy withdrawTask
        t.phase = Phase.Withdrawn;
        payable(msg.sender).transfer(t.pay);
    }
}
