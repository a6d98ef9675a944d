// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

/// A raffle with one draw, made by its operator.
contract Raffle {
    uint256 public constant TICKET = 0.1 ether;
    address public immutable operator = msg.sender;
    address[] public players;
    address public winner;

    function enter() external payable {
        require(winner == address(0), "already drawn");
        require(msg.value == TICKET, "wrong price");
        players.push(msg.sender);
    }

    function draw(uint256 randomWord) external {
        require(msg.sender == operator, "not the operator");
        require(winner == address(0), "already drawn");
        winner = players[randomWord % players.length];
    }

    function claim() external {
        require(msg.sender == winner, "not the winner");
        (bool paid, ) = msg.sender.call{value: address(this).balance}("");
        require(paid, "payment failed");
    }
}
