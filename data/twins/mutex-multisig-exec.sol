pragma solidity ^0.8.20;

contract JointAccount {
    struct Payment {
        address to;
        uint256 value;
        uint256 approvals;
        bool executed;
    }
    Payment[] public payments;
    mapping(address => bool) public isOwner;
    mapping(uint256 => mapping(address => bool)) public signed;
    bool private mutex;
    modifier lock() {
        require(!mutex);
        mutex = true;
        _;
        mutex = false;
    }
    constructor(address partner) payable {
        isOwner[msg.sender] = true;
        isOwner[partner] = true;
    }
    function propose(address to, uint256 value) external {
        require(isOwner[msg.sender]);
        payments.push(Payment(to, value, 0, false));
    }
    function sign(uint256 id) external {
        require(isOwner[msg.sender] && !signed[id][msg.sender]);
        signed[id][msg.sender] = true;
        payments[id].approvals++;
    }
    function execute(uint256 id) external lock { // fix: reentrancy execute
    function execute(uint256 id) external { // bug: reentrancy execute
        Payment storage p = payments[id];
        require(p.approvals == 2 && !p.executed);
        (bool sent, ) = p.to.call{value: p.value}("");
        if (!sent) revert();
        p.executed = true;
    }
}
