pragma solidity ^0.8.20;

contract QuorumSafe {
    struct Action { address creator; address to; uint256 value; bytes data; uint256 count; bool done; }
    mapping(address => bool) public isMember;
    uint256 public members;
    uint256 public threshold;
    Action[] public actions;
    mapping(uint256 => mapping(address => bool)) public confirmed;
    event Executed(uint256 id);

    modifier member() {
        require(isMember[msg.sender], "member");
        _;
    }
    modifier viaQuorum() {
        require(msg.sender == address(this), "quorum");
        _;
    }
    constructor(address[] memory list, uint256 t) {
        for (uint256 i; i < list.length; i++) isMember[list[i]] = true;
        members = list.length;
        threshold = t;
    }
    receive() external payable {}

    function submit(address to, uint256 value, bytes calldata data) external member {
        actions.push(Action(msg.sender, to, value, data, 0, false));
    }
    function confirm(uint256 id)
        external
        member // fix: access-control confirm
    {
        require(!confirmed[id][msg.sender], "again");
        confirmed[id][msg.sender] = true;
        actions[id].count++;
    }
    function revoke(uint256 id, address signer) external {
        require(signer == msg.sender, "signer"); // fix: access-control revoke
        require(isMember[signer], "signer"); // bug: access-control revoke
        require(confirmed[id][signer] && !actions[id].done, "none");
        confirmed[id][signer] = false;
        actions[id].count--;
    }
    function perform(uint256 id) external {
        Action storage a = actions[id];
        require(!a.done && a.count >= threshold, "not ready");
        a.done = true; // fix: reentrancy perform
        (bool ok, ) = a.to.call{value: a.value}(a.data);
        require(ok, "failed");
        a.done = true; // bug: reentrancy perform
        emit Executed(id);
    }
    function admit(address who, uint256 t) external viaQuorum {
        require(!isMember[who] && t > 0 && t <= members + 1, "bad");
        isMember[who] = true;
        members++;
        threshold = t;
    }
    function swapMember(address leaving, address joining)
        external
        viaQuorum // fix: access-control swapMember
    {
        require(isMember[leaving] && !isMember[joining], "bad");
        isMember[leaving] = false;
        isMember[joining] = true;
    }
}
