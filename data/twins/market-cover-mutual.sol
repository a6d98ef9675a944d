pragma solidity ^0.8.20;

interface IAcl { function can(address who, bytes4 action) external view returns (bool); }

contract CoverMutual {
    enum State { None, Active, Filed, Approved, Closed }
    struct Policy { address holder; address beneficiary; uint256 cover; uint256 ends; State state; }
    IAcl public immutable acl;
    mapping(uint256 => Policy) public policies;
    uint256 public issued;
    uint256 public reserved;
    uint256 public swept;

    modifier restricted() {
        require(acl.can(msg.sender, msg.sig), "ACL");
        _;
    }
    constructor(IAcl a) payable { acl = a; }

    function buy(address beneficiary, uint256 cover) external payable returns (uint256 id) {
        require(cover > 0 && msg.value * 25 >= cover, "premium");
        reserved += cover;
        require(reserved <= address(this).balance, "capacity");
        id = issued++;
        policies[id] = Policy(msg.sender, beneficiary, cover, block.timestamp + 90 days, State.Active);
    }
    function nameBeneficiary(uint256 id, address who) external {
        Policy storage p = _mine(id); // fix: access-control nameBeneficiary
        Policy storage p = policies[id]; // bug: access-control nameBeneficiary
        require(p.state != State.Closed && who != address(0), "closed");
        p.beneficiary = who;
    }
    function file(uint256 id) external {
        Policy storage p = _mine(id);
        require(p.state == State.Active && block.timestamp <= p.ends, "lapsed");
        p.state = State.Filed;
    }
    function assess(uint256 id, bool valid)
        external
        restricted // fix: access-control assess
    {
        Policy storage p = policies[id];
        require(p.state == State.Filed, "not filed");
        p.state = valid ? State.Approved : State.Closed;
        if (!valid) reserved -= p.cover;
    }
    function payClaim(uint256 id) external {
        Policy storage p = policies[id];
        require(p.state == State.Approved, "not approved");
        p.state = State.Closed;
        reserved -= p.cover;
        (bool paid, ) = p.beneficiary.call{value: p.cover}("");
        require(paid, "payout"); // fix: unchecked-call payClaim
    }
    function releaseLapsed(uint256[] calldata ids) external {
        uint256 freed;
        for (uint256 n; n < ids.length; n++) { // fix: denial-of-service releaseLapsed
            Policy storage p = policies[ids[n]]; // fix: denial-of-service releaseLapsed
        for (uint256 n; n < issued; n++) { // bug: denial-of-service releaseLapsed
            Policy storage p = policies[n]; // bug: denial-of-service releaseLapsed
            if (p.state == State.Active && p.ends < block.timestamp) {
                p.state = State.Closed;
                freed += p.cover;
            }
        }
        reserved -= freed;
    }
    function takeSurplus(address payable to, uint256 amount) external {
        require(acl.can(msg.sender, msg.sig), "ACL"); // fix: access-control takeSurplus
        acl.can(msg.sender, msg.sig); // bug: access-control takeSurplus
        require(address(this).balance - amount >= reserved, "solvency");
        swept += amount;
        to.transfer(amount);
    }
    function _mine(uint256 id) internal view returns (Policy storage p) {
        p = policies[id];
        require(p.holder == msg.sender, "holder");
    }
}
