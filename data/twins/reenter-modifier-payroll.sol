pragma solidity ^0.8.20;

abstract contract Roles {
    mapping(bytes32 => mapping(address => bool)) public hasRole;

    modifier onlyRole(bytes32 role) {
        require(hasRole[role][msg.sender]);
        _;
    }
}

contract Payroll is Roles {
    bytes32 public constant HR = keccak256("HR");
    struct Staff { uint256 perSecond; uint256 paidTo; uint256 leaveDays; uint256 training; bool relocated; }
    mapping(address => Staff) public staff;
    mapping(bytes32 => uint256) public receipts;
    mapping(address => uint256) public lastSeen;
    uint256 public gross;

    modifier advancesClock() {
        uint256 owed = _owed(msg.sender);
        staff[msg.sender].paidTo = block.timestamp; // fix: reentrancy salary
        _disburse(msg.sender, owed);
        _;
        staff[msg.sender].paidTo = block.timestamp; // bug: reentrancy salary
    }

    modifier onceOnly() {
        require(staff[msg.sender].perSecond > 0 && !staff[msg.sender].relocated);
        staff[msg.sender].relocated = true; // fix: reentrancy relocation
        _;
        staff[msg.sender].relocated = true; // bug: reentrancy relocation
    }

    modifier consumes(bytes32 key) {
        _;
        delete receipts[key];
    }

    modifier seen() {
        _;
        lastSeen[msg.sender] = block.timestamp;
    }

    constructor() {
        hasRole[HR][msg.sender] = true;
    }
    receive() external payable {}

    function hire(address who, uint256 perSecond) external onlyRole(HR) {
        require(staff[who].perSecond == 0);
        staff[who] = Staff(perSecond, block.timestamp, 25, 2 ether, false);
    }

    function approveReceipt(address who, uint256 ref, uint256 amount) external onlyRole(HR) {
        receipts[keccak256(abi.encode(who, ref))] = amount;
    }

    function salary() external advancesClock {
        lastSeen[msg.sender] = block.timestamp;
    }

    function relocation(address mover) external onceOnly {
        uint256 amount = staff[msg.sender].perSecond * 14 days;
        if (amount > 5 ether) amount = 5 ether;
        _disburse(mover, amount);
    }

    function reimburse(uint256 ref) external consumes(keccak256(abi.encode(msg.sender, ref))) {
        uint256 amount = receipts[keccak256(abi.encode(msg.sender, ref))];
        require(amount > 0);
        payable(msg.sender).transfer(amount); // fix: reentrancy reimburse
        _disburse(msg.sender, amount); // bug: reentrancy reimburse
    }

    function sellLeave() external seen {
        Staff storage s = staff[msg.sender];
        require(s.leaveDays > 10);
        uint256 amount = (s.leaveDays - 10) * 1 days * s.perSecond;
        s.leaveDays = 10; // fix: reentrancy sellLeave
        _disburse(msg.sender, amount);
        s.leaveDays = 10; // bug: reentrancy sellLeave
    }

    function payCourse(address school, uint256 fee) external seen {
        Staff storage s = staff[msg.sender];
        require(fee <= s.training);
        _disburse(school, fee);
        s.training -= fee;
    }

    function spotBonus(address who, uint256 amount) external onlyRole(HR) seen {
        _disburse(who, amount);
    }

    function voidReceipt(bytes32 key, address to) external onlyRole(HR) consumes(key) {
        require(payable(to).send(receipts[key]));
    }

    function _owed(address who) internal view returns (uint256) {
        return staff[who].perSecond * (block.timestamp - staff[who].paidTo);
    }

    function _disburse(address to, uint256 amount) internal {
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
        gross += amount;
    }
}
