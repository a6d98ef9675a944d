// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

/// A billboard that shows the message of whoever has staked the most.
contract Billboard {
    address public leader;
    uint256 public stake;
    string public message;
    mapping(address => uint256) public refunds;

    function outbid(string calldata newMessage) external payable {
        require(msg.value > stake, "stake too low");
        address previousLeader = leader;
        uint256 previousStake = stake;
        leader = msg.sender;
        stake = msg.value;
        message = newMessage;
        if (previousLeader != address(0)) {
            refunds[previousLeader] += previousStake;
        }
    }

    function withdrawRefund() external {
        uint256 amount = refunds[msg.sender];
        refunds[msg.sender] = 0;
        (bool paid, ) = msg.sender.call{value: amount}("");
        require(paid, "refund failed");
    }
}
