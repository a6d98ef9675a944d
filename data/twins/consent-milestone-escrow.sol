pragma solidity ^0.8.20;

abstract contract ReentrancyGuard {
    bool private _entered;

    modifier nonReentrant() {
        require(!_entered);
        _entered = true;
        _;
        _entered = false;
    }
}

contract Milestones is ReentrancyGuard {
    struct Deal { address client; address worker; address arbiter; uint256 held; uint256 submittedAt; uint256 deadline; bool disputed; }
    mapping(bytes32 => Deal) public deals;
    mapping(address => uint256) public owed;

    function start(bytes32 dealId, address worker, address arbiter, uint256 deadline) external payable {
        require(msg.value > 0 && deadline > block.timestamp);
        Deal storage d = deals[dealId];
        require(d.client == address(0)); // fix: access-control start
        d.client = msg.sender;
        d.worker = worker;
        d.arbiter = arbiter;
        d.deadline = deadline;
        d.held += msg.value;
    }

    function addFunds(bytes32 dealId) external payable {
        require(deals[dealId].held != 0);
        deals[dealId].held += msg.value;
    }

    function submit(bytes32 dealId) external {
        Deal storage d = deals[dealId];
        require(msg.sender == d.worker && d.submittedAt == 0 && block.timestamp <= d.deadline);
        d.submittedAt = block.timestamp;
    }

    function approveWork(bytes32 dealId, uint256 amount) external {
        Deal storage d = deals[dealId];
        require(msg.sender == d.client); // fix: access-control approveWork
        require(msg.sender == d.client || msg.sender == d.worker); // bug: access-control approveWork
        require(!d.disputed);
        d.held -= amount;
        d.submittedAt = 0;
        owed[d.worker] += amount;
    }

    function autoRelease(bytes32 dealId) external {
        Deal storage d = deals[dealId];
        require(!d.disputed && d.submittedAt != 0 && block.timestamp > d.submittedAt + 14 days);
        owed[d.worker] += d.held;
        d.held = 0;
    }

    function lapse(bytes32 dealId) external {
        Deal storage d = deals[dealId];
        require(!d.disputed && d.submittedAt == 0 && block.timestamp > d.deadline);
        owed[d.client] += d.held;
        d.held = 0;
    }

    function dispute(bytes32 dealId) external {
        Deal storage d = deals[dealId];
        require(_isParty(d, msg.sender));
        d.disputed = true;
    }

    function rule(bytes32 dealId, uint256 workerBps) external {
        Deal storage d = deals[dealId];
        require(msg.sender == d.arbiter); // fix: access-control rule
        require(d.disputed && workerBps <= 10_000);
        uint256 fee = d.held / 50;
        uint256 toWorker = (d.held - fee) * workerBps / 10_000;
        owed[d.arbiter] += fee;
        owed[d.worker] += toWorker;
        owed[d.client] += d.held - fee - toWorker;
        d.held = 0;
    }

    function subcontract(bytes32 dealId, address current, address next) external {
        Deal storage d = deals[dealId];
        require(d.worker == msg.sender && current == msg.sender); // fix: access-control subcontract
        require(_isParty(d, current)); // bug: access-control subcontract
        require(!d.disputed && next != address(0));
        d.worker = next;
    }

    function cashOut(address payable to) external nonReentrant {
        uint256 amount = owed[msg.sender];
        owed[msg.sender] = 0;
        (bool sent, ) = to.call{value: amount}("");
        require(sent);
    }

    function _isParty(Deal storage d, address who) private view returns (bool) {
        return who == d.client || who == d.worker;
    }
}
