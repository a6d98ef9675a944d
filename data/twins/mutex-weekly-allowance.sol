pragma solidity ^0.8.20;

contract Allowance {
    address public immutable parent = msg.sender;
    mapping(address => uint256) public weekly;
    mapping(address => uint256) public lastDraw;
    mapping(address => bool) private busy;
    modifier guard() {
        require(!busy[msg.sender]);
        busy[msg.sender] = true;
        _;
        busy[msg.sender] = false;
    }
    receive() external payable {
    }
    function setWeekly(address child, uint256 amount) external {
        require(msg.sender == parent);
        weekly[child] = amount;
    }
    function draw() external guard { // fix: reentrancy draw
    function draw() external { // bug: reentrancy draw
        require(block.timestamp >= lastDraw[msg.sender] + 1 weeks);
        (bool ok, ) = msg.sender.call{value: weekly[msg.sender]}("");
        require(ok, "failed");
        lastDraw[msg.sender] = block.timestamp;
    }
}
