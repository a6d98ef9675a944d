pragma solidity ^0.8.20;

contract Estate {
    struct Will {
        address heir;
        uint256 amount;
        uint256 lastPing;
    }
    mapping(address => Will) public wills;
    mapping(address => bool) private settling;
    function write(address heir) external payable {
        require(!settling[msg.sender]);
        wills[msg.sender] = Will(heir, wills[msg.sender].amount + msg.value, block.timestamp);
    }
    function inherit(address from) external {
        require(!settling[from]);
        settling[from] = true; // fix: reentrancy inherit
        Will storage w = wills[from];
        require(block.timestamp > w.lastPing + 365 days);
        (bool paid, ) = w.heir.call{value: w.amount}("");
        require(paid);
        w.amount = 0;
        settling[from] = false;
    }
    function revoke() external {
        require(!settling[msg.sender]);
        uint256 amount = wills[msg.sender].amount;
        delete wills[msg.sender];
        (bool paid, ) = msg.sender.call{value: amount}("");
        require(paid);
    }
}
