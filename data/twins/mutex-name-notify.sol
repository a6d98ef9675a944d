pragma solidity ^0.8.20;

interface IWatcher {
    function released(bytes32 label) external;
}
contract Handles {
    mapping(bytes32 => address) public holder;
    mapping(address => uint256) public refunds;
    bool private entered;
    modifier mutexed() {
        require(!entered);
        entered = true; // fix: reentrancy drop
        _;
        entered = false;
    }
    function take(bytes32 label) external payable mutexed {
        require(holder[label] == address(0) && msg.value == 0.2 ether);
        holder[label] = msg.sender;
    }
    function drop(bytes32 label, IWatcher watcher) external mutexed {
        require(holder[label] == msg.sender);
        watcher.released(label);
        holder[label] = address(0);
        refunds[msg.sender] += 0.2 ether;
    }
    function getRefund() external {
        uint256 amount = refunds[msg.sender];
        refunds[msg.sender] = 0;
        (bool sent, ) = msg.sender.call{value: amount}("");
        require(sent);
    }
}
