pragma solidity ^0.8.20;

interface IJob {
    function ready(bytes calldata) external view returns (bool);
    function perform(bytes calldata) external;
    function onRetired(uint256 id) external;
}

contract Automation {
    struct Job { IJob target; address admin; uint256 escrow; uint256 bounty; uint256 every; uint256 ranAt; }
    struct Keeper { uint256 bond; uint256 earned; uint256 unbondAt; uint256 runs; }
    mapping(uint256 => Job) internal _jobs;
    mapping(address => Keeper) internal _keepers;
    mapping(uint256 => uint256) public lastProbe;
    uint256 public jobCount;

    function createJob(IJob target, uint256 bounty, uint256 every) external payable returns (uint256 id) {
        require(every >= 1 minutes && address(target).code.length > 0);
        id = ++jobCount;
        _jobs[id] = Job(target, msg.sender, msg.value, bounty, every, block.timestamp);
    }

    function bond() external payable {
        Keeper storage k = _keepers[msg.sender];
        k.bond += msg.value;
        k.unbondAt = block.timestamp + 3 days;
    }

    function work(uint256 id, bytes calldata input) external {
        Job storage j = _jobs[id];
        Keeper storage k = _keepers[msg.sender];
        require(k.bond >= 1 ether);
        require(block.timestamp >= j.ranAt + j.every);
        uint256 remaining = j.escrow - j.bounty;
        j.ranAt = block.timestamp;
        k.earned += j.bounty;
        j.escrow = remaining; // fix: reentrancy work
        j.target.perform(input);
        j.escrow = remaining; // bug: reentrancy work
        k.runs++;
    }

    function probe(uint256 id, bytes calldata input) external returns (bool due) {
        Job storage j = _jobs[id];
        require(block.timestamp > lastProbe[id] + j.every);
        require(_keepers[msg.sender].bond >= 1 ether);
        due = j.target.ready(input);
        j.escrow -= j.bounty / 100;
        _keepers[msg.sender].earned += j.bounty / 100;
        lastProbe[id] = block.timestamp;
    }

    function trim(uint256 id, uint256 amount) external {
        Job storage j = _jobs[id];
        _checkAdmin(j);
        j.escrow -= amount;
        _out(msg.sender, amount);
    }

    function retire(uint256 id) external {
        Job storage j = _jobs[id];
        _checkAdmin(j);
        uint256 refund = j.escrow;
        j.escrow = 0; // fix: reentrancy retire
        j.target.onRetired(id);
        delete _jobs[id];
        payable(msg.sender).transfer(refund);
    }

    function collect(address to) external {
        Keeper storage k = _keepers[msg.sender];
        uint256 amount = k.earned;
        require(amount > 0);
        k.earned = 0; // fix: reentrancy collect
        _out(to, amount);
        k.earned = 0; // bug: reentrancy collect
    }

    function unbond() external {
        Keeper memory k = _keepers[msg.sender];
        require(k.bond > 0 && block.timestamp >= k.unbondAt);
        _keepers[msg.sender].bond = 0; // fix: reentrancy unbond
        _out(msg.sender, k.bond);
        _keepers[msg.sender].bond = 0; // bug: reentrancy unbond
    }

    function adopt(uint256 id, address heir) external {
        Job storage j = _jobs[id];
        _checkAdmin(j);
        j.admin = heir;
    }

    function _checkAdmin(Job storage j) internal view {
        require(j.admin == msg.sender);
    }

    function _out(address to, uint256 amount) internal {
        (bool ok, ) = to.call{value: amount}(new bytes(0));
        require(ok);
    }
}
