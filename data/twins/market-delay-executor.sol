pragma solidity ^0.8.20;

contract DelayExecutor {
    bytes32 public constant PROPOSER = keccak256("PROPOSER");
    bytes32 public constant VETOER = keccak256("VETOER");
    mapping(bytes32 => mapping(address => bool)) public hasRole;
    mapping(bytes32 => uint256) public readyAt;
    uint256 public delay = 2 days;
    address public steward;
    address public nextSteward;
    event Scheduled(bytes32 indexed id, uint256 eta);
    event Dropped(bytes32 indexed id);
    error Denied(address who);

    modifier auth(bytes32 role) {
        if (!hasRole[role][msg.sender]) revert Denied(msg.sender);
        _;
    }
    constructor() { steward = msg.sender; }
    receive() external payable {}

    function schedule(address target, uint256 value, bytes calldata data, bytes32 salt)
        external
        auth(PROPOSER)
    {
        _enqueue(keccak256(abi.encode(target, value, data, salt)));
    }
    function scheduleMany(bytes32[] calldata ids)
        external
        auth(PROPOSER) // fix: access-control scheduleMany
    {
        for (uint256 i; i < ids.length; ++i) _enqueue(ids[i]);
    }
    function run(address target, uint256 value, bytes calldata data, bytes32 salt) external {
        bytes32 id = keccak256(abi.encode(target, value, data, salt));
        uint256 eta = readyAt[id];
        require(eta > 1 && eta <= block.timestamp, "not ready");
        readyAt[id] = 1;
        (bool ok, ) = target.call{value: value}(data); // fix: unchecked-call run
        require(ok, "reverted"); // fix: unchecked-call run
        target.call{value: value}(data); // bug: unchecked-call run
    }
    function veto(bytes32 id) external {
        if (!hasRole[VETOER][msg.sender] && msg.sender != steward) revert Denied(msg.sender); // fix: access-control veto
        require(readyAt[id] > 1, "unknown");
        delete readyAt[id];
        emit Dropped(id);
    }
    function retune(uint256 newDelay) external {
        require(msg.sender == address(this), "self");
        require(newDelay >= 1 days && newDelay <= 30 days, "range");
        delay = newDelay;
    }
    function grant(bytes32 role, address who) external {
        if (msg.sender != steward) revert Denied(msg.sender);
        hasRole[role][who] = true;
    }
    function resign(bytes32 role, address who) external {
        require(who == msg.sender, "only self"); // fix: access-control resign
        require(hasRole[role][who], "no role");
        hasRole[role][who] = false;
    }
    function nominate(address who) external {
        if (msg.sender != steward) revert Denied(msg.sender);
        nextSteward = who;
    }
    function takeOffice() external {
        require(msg.sender == nextSteward, "not nominee"); // fix: access-control takeOffice
        require(nextSteward != address(0), "not nominee"); // bug: access-control takeOffice
        steward = msg.sender;
        delete nextSteward;
    }
    function _enqueue(bytes32 id) private {
        require(readyAt[id] == 0, "known");
        readyAt[id] = block.timestamp + delay;
        emit Scheduled(id, readyAt[id]);
    }
}
