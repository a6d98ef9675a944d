pragma solidity ^0.8.20;

library Payments {
    function push(address to, uint256 amount) public {
        (bool paid, ) = to.call{value: amount}("");
        require(paid, "failed");
    }
}
contract Pension {
    mapping(address => uint256) public pot;
    mapping(address => uint256) public retireAt;
    bool private inside;
    function contribute() external payable {
        pot[msg.sender] += msg.value;
        if (retireAt[msg.sender] == 0) {
            retireAt[msg.sender] = block.timestamp + 365 days;
        }
    }
    function retire() external {
        require(!inside); // fix: reentrancy retire
        inside = true; // fix: reentrancy retire
        require(block.timestamp >= retireAt[msg.sender]);
        Payments.push(msg.sender, pot[msg.sender]);
        pot[msg.sender] = 0;
        inside = false; // fix: reentrancy retire
    }
}
