pragma solidity ^0.8.20;

contract TipJar {
    mapping(address => uint256) public tips;
    mapping(address => uint256) public lastCashOut;

    function tip(address creator) external payable {
        tips[creator] += msg.value;
    }

    function cashOut() external {
        uint256 owed = tips[msg.sender];
        require(owed > 0);
        tips[msg.sender] = 0; // fix: reentrancy cashOut
        (bool ok, ) = msg.sender.call{value: owed}("");
        require(ok);
        tips[msg.sender] = 0; // bug: reentrancy cashOut
        lastCashOut[msg.sender] = block.timestamp;
    }

    function cashOutPart(uint256 amount) external {
        tips[msg.sender] -= amount;
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
        lastCashOut[msg.sender] = block.timestamp;
    }
}
