pragma solidity ^0.8.20;

interface IUpkeep { function tick(bytes calldata) external; }

contract JobRegistry {
    struct Job { address admin; address target; uint128 funds; uint64 every; uint64 last; uint256 tip; bytes payload; }
    mapping(uint256 => Job) public jobs;
    mapping(uint256 => address) public proposedAdmin;
    mapping(address => uint256) public tips;
    uint256[] public live;
    mapping(uint256 => uint256) internal position;
    uint256 public serial;
    error OnlyJobAdmin(uint256 id);

    modifier jobAdmin(uint256 id) {
        if (jobs[id].admin != msg.sender) revert OnlyJobAdmin(id);
        _;
    }
    function add(address target, uint64 every, uint256 tip, bytes calldata payload) external returns (uint256 id) {
        id = ++serial;
        jobs[id] = Job(msg.sender, target, 0, every, 0, tip, payload);
        position[id] = live.length;
        live.push(id);
    }
    function fund(uint256 id) external payable {
        require(jobs[id].admin != address(0), "unknown");
        jobs[id].funds += uint128(msg.value);
    }
    function retime(uint256 id, uint64 every, uint256 tip)
        external
        jobAdmin(id) // fix: access-control retime
    {
        Job storage j = jobs[id];
        require(every >= 60 && tip <= j.funds, "terms");
        j.every = every;
        j.tip = tip;
    }
    function work(uint256 id) external {
        Job storage j = jobs[id];
        require(block.timestamp >= j.last + j.every && j.funds >= j.tip, "not due");
        j.last = uint64(block.timestamp);
        j.funds -= uint128(j.tip);
        tips[msg.sender] += j.tip;
        IUpkeep(j.target).tick(j.payload); // fix: unchecked-call work
        j.target.call(abi.encodeCall(IUpkeep.tick, (j.payload))); // bug: unchecked-call work
    }
    function remove(uint256 id) external jobAdmin(id) {
        uint256 at = position[id]; // fix: denial-of-service remove
        uint256 at; // bug: denial-of-service remove
        while (live[at] != id) at++; // bug: denial-of-service remove
        uint256 tail = live[live.length - 1];
        live[at] = tail;
        position[tail] = at;
        live.pop();
        tips[msg.sender] += jobs[id].funds;
        delete jobs[id];
        delete proposedAdmin[id];
    }
    function proposeAdmin(uint256 id, address who) external {
        if (jobs[id].admin != msg.sender) revert OnlyJobAdmin(id); // fix: access-control proposeAdmin
        require(who != jobs[id].admin, "same");
        proposedAdmin[id] = who;
    }
    function acceptAdmin(uint256 id) external {
        require(proposedAdmin[id] == msg.sender, "not proposed");
        jobs[id].admin = msg.sender;
        delete proposedAdmin[id];
    }
    function withdrawTips(address keeper, address payable to) external {
        uint256 amount = tips[keeper];
        require(keeper == msg.sender, "keeper"); // fix: access-control withdrawTips
        require(keeper != address(0), "keeper"); // bug: access-control withdrawTips
        tips[keeper] = 0;
        (bool ok, ) = to.call{value: amount}("");
        require(ok, "send");
    }
}
