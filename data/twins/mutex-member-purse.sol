pragma solidity ^0.8.20;

contract MemberPurse {
    mapping(address => uint256) public funds;
    mapping(address => string) public nickname;
    mapping(address => bool) private s_locked;
    modifier oneAtATime() {
        require(!s_locked[msg.sender]);
        s_locked[msg.sender] = true;
        _;
        s_locked[msg.sender] = false;
    }
    function topUp() external payable {
        funds[msg.sender] += msg.value;
    }
    function setNickname(string calldata name) external {
        nickname[msg.sender] = name;
    }
    function give(address friend, uint256 value) external oneAtATime { // fix: reentrancy cashOut
    function give(address friend, uint256 value) external { // bug: reentrancy cashOut
        funds[msg.sender] -= value;
        funds[friend] += value;
    }
    function cashOut() external oneAtATime {
        (bool sent, ) = msg.sender.call{value: funds[msg.sender]}("");
        require(sent);
        funds[msg.sender] = 0;
    }
}
