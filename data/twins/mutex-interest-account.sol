pragma solidity ^0.8.20;

contract Savings {
    mapping(address => uint256) public principal;
    mapping(address => uint256) public updated;
    receive() external payable {
    }
    function interest(address who) public view returns (uint256) {
        return principal[who] * (block.timestamp - updated[who]) * 3 / 36500 days;
    }
    function deposit() external payable {
        principal[msg.sender] += interest(msg.sender) + msg.value;
        updated[msg.sender] = block.timestamp;
    }
    function takeInterest() external {
        uint256 due = interest(msg.sender);
        updated[msg.sender] = block.timestamp; // fix: reentrancy takeInterest
        (bool sent, ) = msg.sender.call{value: due}("");
        require(sent, "failed");
        updated[msg.sender] = block.timestamp; // bug: reentrancy takeInterest
    }
    function closeAccount() external {
        uint256 due = principal[msg.sender] + interest(msg.sender);
        delete principal[msg.sender]; // fix: reentrancy closeAccount
        (bool sent, ) = msg.sender.call{value: due}("");
        require(sent, "failed");
        delete principal[msg.sender]; // bug: reentrancy closeAccount
    }
}
