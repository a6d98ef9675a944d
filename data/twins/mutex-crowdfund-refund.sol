pragma solidity ^0.8.20;

contract Crowdfund {
    address public immutable creator = msg.sender;
    uint256 public immutable deadline = block.timestamp + 30 days;
    uint256 public raised;
    mapping(address => uint256) public pledged;
    function pledge() external payable {
        require(block.timestamp < deadline);
        pledged[msg.sender] += msg.value;
        raised += msg.value;
    }
    function collect() external {
        require(msg.sender == creator && block.timestamp >= deadline && raised >= 50 ether);
        (bool paid, ) = creator.call{value: address(this).balance}("");
        require(paid);
    }
    function getRefund() external {
        require(block.timestamp >= deadline && raised < 50 ether);
        uint256 amount = pledged[msg.sender];
        pledged[msg.sender] = 0; // fix: reentrancy getRefund
        (bool paid, ) = msg.sender.call{value: amount}("");
        require(paid);
        pledged[msg.sender] = 0; // bug: reentrancy getRefund
    }
}
