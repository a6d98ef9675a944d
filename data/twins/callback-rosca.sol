pragma solidity ^0.8.20;

contract SavingsCircle {
    address[] public order;
    mapping(address => uint256) public surety;
    uint256 public turn;
    uint256 public immutable pot;
    uint256 public immutable begun = block.timestamp;
    mapping(address => uint256) public paidIn;
    constructor(address[] memory m, uint256 p) { order = m; pot = p; }
    function contribute() external payable { paidIn[msg.sender] += msg.value; }
    function pledgeSurety() external payable { surety[msg.sender] += msg.value; }
    function takeTurn() external {
        uint256 t = turn;
        require(order[t] == msg.sender && block.timestamp >= begun + (t + 1) * 30 days, "not your turn");
        turn = t + 1; // fix: reentrancy takeTurn
        (bool ok, ) = msg.sender.call{value: pot}("");
        require(ok);
        turn = t + 1; // bug: reentrancy takeTurn
    }
    function passTurn() external { require(block.timestamp >= begun + (turn + 2) * 30 days); turn++; }
    function freeSurety(address payable to) external {
        require(turn >= order.length, "running");
        uint256 v = surety[msg.sender];
        bool ok;
        assembly { ok := call(0, to, v, 0, 0, 0, 0) } // fix: reentrancy freeSurety
        assembly { ok := call(gas(), to, v, 0, 0, 0, 0) } // bug: reentrancy freeSurety
        require(ok);
        surety[msg.sender] = 0;
    }
}
