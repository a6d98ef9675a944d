pragma solidity ^0.8.20;

contract PettyCash {
    address public immutable manager = msg.sender;
    mapping(address => bool) public staff;
    mapping(uint256 => uint256) public spentOn;
    uint256 private running = 1;
    modifier nonReentrant() {
        require(running == 1);
        running = 2;
        _;
        running = 1;
    }
    mapping(address => bool) private mutexOther;
    modifier perCaller() {
        require(!mutexOther[msg.sender]);
        mutexOther[msg.sender] = true;
        _;
        mutexOther[msg.sender] = false;
    }
    receive() external payable {
    }
    function hire(address who) external {
        require(msg.sender == manager);
        staff[who] = true;
    }
    function spend(address to, uint256 amount) external nonReentrant { // fix: reentrancy spend
    function spend(address to, uint256 amount) external perCaller { // bug: reentrancy spend
        require(staff[msg.sender]);
        uint256 day = block.timestamp / 1 days;
        require(spentOn[day] + amount <= 2 ether);
        (bool sent, ) = to.call{value: amount}("");
        require(sent);
        spentOn[day] += amount;
    }
}
