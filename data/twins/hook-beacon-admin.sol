pragma solidity ^0.8.20;
abstract contract Migrating {
    address internal target;
    uint256 public version;
    function authorizeMigration(address to) internal virtual;
    function migrateAndCall(address to, bytes calldata payload) external payable {
        authorizeMigration(to);
        _migrate(to, payload);
    }
    function _migrate(address to, bytes calldata payload) private {
        require(to.code.length > 0 && to != target);
        target = to;
        version++;
        if (payload.length == 0) {
            require(msg.value == 0);
            return;
        }
        (bool done, bytes memory why) = to.delegatecall(payload);
        require(done, string(why));
    }
}
contract Subscriptions is Migrating {
    address public governor;
    mapping(address => uint256) public paidUntil;
    constructor(address first) { governor = first; }
    function authorizeMigration(address to) internal override {
        if (msg.sender != governor) revert(); // fix: access-control migrateAndCall
    }
    function subscribe() external payable {
        require(msg.value == 0.01 ether);
        paidUntil[msg.sender] = block.timestamp + 30 days;
    }
    function setGovernor(address next) external {
        require(msg.sender == governor);
        governor = next;
    }
}
