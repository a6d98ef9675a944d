pragma solidity ^0.8.20;

interface IResolver {
    function isFree(bytes32 name) external view returns (bool); // fix: reentrancy surrender
    function isFree(bytes32 name) external returns (bool); // bug: reentrancy surrender
}
contract Names {
    struct Entry {
        address owner;
        IResolver resolver;
        uint256 stake;
    }
    mapping(bytes32 => Entry) public entries;
    function register(bytes32 name, IResolver resolver) external payable {
        require(entries[name].owner == address(0) && msg.value >= 0.1 ether);
        entries[name] = Entry(msg.sender, resolver, msg.value);
    }
    function surrender(bytes32 name) external {
        Entry memory e = entries[name];
        require(e.owner == msg.sender);
        require(e.resolver.isFree(name));
        delete entries[name];
        (bool ok, ) = msg.sender.call{value: e.stake}("");
        if (!ok) revert();
    }
}
