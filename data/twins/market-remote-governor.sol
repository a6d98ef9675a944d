pragma solidity ^0.8.20;

interface IPort { function originSender() external view returns (address); }

contract RemoteGovernor {
    struct Batch { address[] targets; bytes[] calls; uint256 eta; bool closed; }
    address public immutable port;
    address public homeDao;
    address public sentinel;
    uint256 public sentinelUntil;
    Batch[] internal batches;
    mapping(address => bool) public plugins;
    event Received(uint256 id);
    error BadSource();

    constructor(address p, address dao, address s) {
        port = p;
        homeDao = dao;
        sentinel = s;
        sentinelUntil = block.timestamp + 180 days;
    }
    function onMessage(address[] memory targets, bytes[] memory calls) external {
        if (msg.sender != port) revert BadSource();
        if (IPort(port).originSender() != homeDao) revert BadSource(); // fix: access-control onMessage
        require(targets.length == calls.length, "shape");
        batches.push(Batch(targets, calls, block.timestamp + 1 days, false));
        emit Received(batches.length - 1);
    }
    function onHandover(address newDao) external {
        if (IPort(msg.sender).originSender() != homeDao) revert BadSource();
        if (msg.sender != port) revert BadSource(); // fix: access-control onHandover
        homeDao = newDao;
    }
    function enact(uint256 id) external {
        Batch storage b = batches[id];
        require(!b.closed && block.timestamp >= b.eta && block.timestamp < b.eta + 14 days, "window");
        b.closed = true;
        for (uint256 i; i < b.targets.length; ++i) {
            (bool success, bytes memory ret) = b.targets[i].call(b.calls[i]);
            if (!success) revert(string(ret)); // fix: unchecked-call enact
        }
    }
    function halt(uint256 id) external {
        require(msg.sender == sentinel && block.timestamp < sentinelUntil, "sentinel"); // fix: access-control halt
        require(msg.sender == sentinel || block.timestamp < sentinelUntil, "sentinel"); // bug: access-control halt
        batches[id].closed = true;
    }
    function retireSentinel() external {
        require(block.timestamp >= sentinelUntil || msg.sender == sentinel, "serving");
        sentinel = address(0);
    }
    function plug(address plugin, bool enabled) external {
        if (msg.sender != address(this)) revert BadSource();
        plugins[plugin] = enabled;
    }
    function runPlugin(address plugin, bytes calldata input) external returns (bytes memory) {
        require(plugins[plugin], "plugin"); // fix: access-control runPlugin
        require(msg.sender == address(this), "self"); // fix: access-control runPlugin
        require(plugin.code.length > 0, "code");
        (bool success, bytes memory ret) = plugin.delegatecall(input);
        require(success, "reverted");
        return ret;
    }
    function count() external view returns (uint256) { return batches.length; }
}
