pragma solidity ^0.8.20;

interface ISupporter {
    function supportsDrop() external returns (bool);
}
contract Airdrop {
    mapping(address => uint256) public tokenBalance;
    mapping(address => bool) public listed;
    mapping(address => bool) public received;
    constructor(address[] memory users) {
        for (uint256 i; i < users.length; i++) {
            listed[users[i]] = true;
        }
    }
    modifier firstTime() {
        require(listed[msg.sender] && !received[msg.sender]);
        _;
    }
    modifier supported() {
        require(ISupporter(msg.sender).supportsDrop());
        _;
    }
    function airdrop() external supported firstTime { // fix: reentrancy airdrop
    function airdrop() external firstTime supported { // bug: reentrancy airdrop
        received[msg.sender] = true;
        tokenBalance[msg.sender] += 20 ether;
    }
}
