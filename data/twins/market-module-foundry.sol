pragma solidity ^0.8.20;

interface IInstance {
    function boot(address controller) external;
    function pointTo(address logic) external;
}

contract InstanceShell {
    address public immutable factory = msg.sender;
    address public controller;
    address public logic;
    function boot(address c) external {
        require(msg.sender == factory);
        controller = c;
    }
    function pointTo(address l) external {
        require(msg.sender == factory);
        logic = l;
    }
}

contract ModuleFoundry {
    struct Record { address controller; uint256 version; uint256 bond; }
    address public immutable curator = msg.sender;
    address[] public releases;
    address[] public instances;
    mapping(address => Record) public records;
    mapping(address => uint256) public usage;
    error Forbidden();

    function publish(address logic) external returns (uint256 version) {
        if (msg.sender != curator) revert Forbidden(); // fix: access-control publish
        require(logic.code.length != 0, "no code");
        version = releases.length;
        releases.push(logic);
    }
    function spawn(bytes32 salt) external payable returns (address instance) {
        instance = address(new InstanceShell{salt: keccak256(abi.encode(msg.sender, salt, block.timestamp))}());
        IInstance(instance).boot(msg.sender);
        IInstance(instance).pointTo(releases[releases.length - 1]);
        records[instance] = Record(msg.sender, releases.length - 1, msg.value);
        instances.push(instance);
    }
    function upgrade(address instance, uint256 version) external {
        Record storage r = records[instance];
        if (r.controller != msg.sender) revert Forbidden(); // fix: access-control upgrade
        if (r.controller == address(0)) revert Forbidden(); // bug: access-control upgrade
        r.version = version;
        IInstance(instance).pointTo(releases[version]);
    }
    function recall(uint256 bad, uint256 good, uint256 offset, uint256 limit) external {
        if (msg.sender != curator) revert Forbidden();
        uint256 stop = instances.length;
        if (offset + limit < stop) stop = offset + limit; // fix: denial-of-service recall
        for (uint256 k = offset; k < stop; ++k) { // fix: denial-of-service recall
        for (uint256 k; k < stop; ++k) { // bug: denial-of-service recall
            Record storage r = records[instances[k]];
            if (r.version != bad) continue;
            r.version = good;
            IInstance(instances[k]).pointTo(releases[good]);
        }
    }
    function reportUsage(uint256 units) external {
        if (records[msg.sender].controller == address(0)) revert Forbidden();
        usage[msg.sender] += units;
    }
    function handOver(address instance, address heir) external {
        if (records[instance].controller != msg.sender) revert Forbidden(); // fix: access-control handOver
        if (records[instance].controller != tx.origin) revert Forbidden(); // bug: access-control handOver
        records[instance].controller = heir;
        IInstance(instance).boot(heir);
    }
    function retire(address instance) external {
        Record memory r = records[instance];
        if (r.controller != msg.sender) revert Forbidden();
        delete records[instance];
        (bool ok, ) = msg.sender.call{value: r.bond}("");
        require(ok, "bond");
    }
}
