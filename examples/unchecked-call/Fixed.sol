// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

/// Collects tips for creators, who withdraw them when they like.
contract TipJar {
    mapping(address => uint256) public tips;

    function tip(address creator) external payable {
        tips[creator] += msg.value;
    }

    function withdraw() external {
        uint256 amount = tips[msg.sender];
        tips[msg.sender] = 0;
        (bool paid, ) = msg.sender.call{value: amount}("");
        require(paid, "payment failed");
    }
}
