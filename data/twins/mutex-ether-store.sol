pragma solidity ^0.8.20;

contract EtherStore {
    mapping(address => uint256) public balances;
    bool private entered;
    modifier noReentrant() {
        require(!entered);
        entered = true;
        _;
        entered = false;
    }
    function deposit() external payable {
        balances[msg.sender] += msg.value;
    }
    function withdraw() external noReentrant { // fix: reentrancy withdraw
    function withdraw() external { // bug: reentrancy withdraw
        uint256 bal = balances[msg.sender];
        require(bal > 0);
        (bool success, ) = msg.sender.call{value: bal}("");
        require(success, "failed");
        balances[msg.sender] = 0;
    }
}
