pragma solidity ^0.8.20;

interface IAuthority {
    function canCall(address user, address target, bytes4 sig) external view returns (bool);
}

interface IProxy {
    function pointTo(address logic) external;
}

interface IModule {
    function rebuildCache() external;
}

contract ProtocolAddressBook {
    struct Change {
        address next;
        uint256 readyAt;
    }
    IAuthority public immutable authority;
    mapping(bytes32 => address) public entries;
    mapping(address => bool) public isSystem;
    mapping(bytes32 => Change) public changes;
    mapping(address => string) public metadata;
    uint256 public revision;

    modifier requiresAuth() {
        require(authority.canCall(msg.sender, address(this), msg.sig), "UNAUTHORIZED");
        _;
    }

    constructor(IAuthority auth) {
        authority = auth;
    }

    function importEntries(bytes32[] calldata ids, address[] calldata targets) external requiresAuth { // fix: access-control importEntries
    function importEntries(bytes32[] calldata ids, address[] calldata targets) external { // bug: access-control importEntries
        require(ids.length == targets.length, "LENGTH");
        for (uint256 i; i < ids.length; ++i) {
            require(entries[ids[i]] == address(0), "EXISTS");
            entries[ids[i]] = targets[i];
            isSystem[targets[i]] = true;
        }
        revision++;
    }

    function scheduleChange(bytes32 id, address next) external requiresAuth {
        require(next.code.length > 0, "CODE");
        changes[id] = Change(next, block.timestamp + 3 days);
    }

    function applyChange(bytes32 id) external {
        Change memory c = changes[id];
        require(c.readyAt != 0 && block.timestamp >= c.readyAt, "WAIT");
        delete changes[id];
        isSystem[entries[id]] = false;
        entries[id] = c.next;
        isSystem[c.next] = true;
        revision++;
    }

    function vetoChange(bytes32 id) external requiresAuth { // fix: access-control vetoChange
    function vetoChange(bytes32 id) external { // bug: access-control vetoChange
        require(changes[id].readyAt > block.timestamp, "LATE");
        delete changes[id];
    }

    function replaceLogic(bytes32 id, address logic) external {
        authority.canCall(msg.sender, address(this), msg.sig); // bug: access-control replaceLogic
        require(authority.canCall(msg.sender, address(this), msg.sig), "UNAUTHORIZED"); // fix: access-control replaceLogic
        address proxy = entries[id];
        require(proxy != address(0) && logic.code.length > 0, "CODE");
        revision++;
        IProxy(proxy).pointTo(logic);
    }

    function enrolChild(address parent, address child) external {
        require(isSystem[msg.sender] && parent == msg.sender, "PARENT"); // fix: access-control enrolChild
        require(isSystem[parent], "PARENT"); // bug: access-control enrolChild
        require(!isSystem[child], "EXISTS");
        isSystem[child] = true;
        revision++;
    }

    function resign() external {
        require(isSystem[msg.sender], "UNKNOWN");
        isSystem[msg.sender] = false;
        revision++;
    }

    function describe(string calldata uri) external {
        require(bytes(uri).length < 256, "LENGTH");
        metadata[msg.sender] = uri;
    }

    function refreshModules(bytes32[] calldata ids) external {
        for (uint256 i; i < ids.length; ++i) {
            address module = entries[ids[i]];
            if (module != address(0)) IModule(module).rebuildCache();
        }
    }
}
