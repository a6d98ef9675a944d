// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

/// Holds a project's funds until the owner pays them out.
contract Treasury {
    address public owner;

    event OwnerChanged(address indexed newOwner);
    event Paid(address indexed to, uint256 amount);

    modifier onlyOwner() {
        require(msg.sender == owner, "not the owner");
        _;
    }

    constructor() {
        owner = msg.sender;
    }

    receive() external payable {}

    function setOwner(address newOwner) external onlyOwner {
        require(newOwner != address(0), "zero address");
        owner = newOwner;
        emit OwnerChanged(newOwner);
    }

    function pay(address to, uint256 amount) external onlyOwner {
        require(to != address(0), "zero address");
        emit Paid(to, amount);
        (bool paid, ) = to.call{value: amount}("");
        require(paid, "payment failed");
    }
}
