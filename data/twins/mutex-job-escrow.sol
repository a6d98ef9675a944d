pragma solidity ^0.8.20;

contract Jobs {
    struct Job {
        address client;
        address worker;
        uint256 fee;
    }
    mapping(uint256 => Job) public jobs;
    uint256 public count;
    function post(address worker) external payable {
        jobs[++count] = Job(msg.sender, worker, msg.value);
    }
    function accept(uint256 id) external {
        Job memory job = jobs[id];
        require(msg.sender == job.client);
        delete jobs[id]; // fix: reentrancy accept
        (bool sent, ) = job.worker.call{value: job.fee}("");
        if (!sent) revert();
        delete jobs[id]; // bug: reentrancy accept
    }
    function resign(uint256 id) external {
        Job memory job = jobs[id];
        require(msg.sender == job.worker);
        payable(job.client).transfer(job.fee); // fix: reentrancy resign
        (bool sent, ) = job.client.call{value: job.fee}(""); // bug: reentrancy resign
        if (!sent) revert(); // bug: reentrancy resign
        delete jobs[id];
    }
}
