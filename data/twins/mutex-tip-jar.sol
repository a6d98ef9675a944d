pragma solidity ^0.8.20;

contract TipJar {
    mapping(address => uint256) public tips;
    uint256 public totalTipped;
    function tip(address creator) external payable {
        require(msg.value > 0);
        tips[creator] += msg.value;
        totalTipped += msg.value;
    }
    function collect() external {
        uint256 due = tips[msg.sender];
        require(due != 0);
        payable(msg.sender).transfer(due); // fix: reentrancy collect
        (bool paid, ) = msg.sender.call{value: due}(""); // bug: reentrancy collect
        require(paid); // bug: reentrancy collect
        tips[msg.sender] = 0;
    }
    function tipsOf(address creator) external view returns (uint256) {
        return tips[creator];
    }
}
