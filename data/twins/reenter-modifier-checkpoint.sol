pragma solidity ^0.8.20;

contract Dividends {
    mapping(address => uint256) public shares;
    mapping(address => uint256) public seen;
    uint256 public perShare;
    uint256 public actions;

    constructor(address partner) {
        shares[msg.sender] = 60;
        shares[partner] += 40;
    }

    modifier checkpoint() {
        _;
        seen[msg.sender] = perShare;
    }

    modifier tallied() {
        _;
        actions += 1;
    }

    function declare(uint256 each) external payable tallied {
        perShare += each;
        (bool ok, ) = msg.sender.call{value: msg.value - each * 100}("");
        require(ok);
    }

    function harvest() external tallied { // fix: reentrancy harvest
    function harvest() external checkpoint { // bug: reentrancy harvest
        uint256 due = shares[msg.sender] * (perShare - seen[msg.sender]);
        seen[msg.sender] = perShare; // fix: reentrancy harvest
        (bool ok, ) = msg.sender.call{value: due}("");
        require(ok);
    }
}
