pragma solidity ^0.8.20;

interface IOwnerHook { function onWalletCreated(address wallet) external; }

contract Wallet {
    address public immutable holder;

    constructor(address h, bool announce) payable {
        holder = h;
        if (announce) IOwnerHook(h).onWalletCreated(address(this));
    }

    function sweep() external {
        payable(holder).transfer(address(this).balance);
    }
}

contract Onboarding {
    mapping(address => uint256) public welcome;
    mapping(address => Wallet) public latest;

    function preload(address user) external payable {
        welcome[user] += msg.value;
    }

    function activate(bool announce) external {
        uint256 gift = welcome[msg.sender];
        delete welcome[msg.sender]; // fix: reentrancy activate
        latest[msg.sender] = new Wallet{value: gift}(msg.sender, announce);
        delete welcome[msg.sender]; // bug: reentrancy activate
    }

    function another() external payable {
        latest[msg.sender] = new Wallet{value: msg.value}(msg.sender, true);
    }
}
