pragma solidity ^0.8.20;

contract Safe {
    mapping(address => uint256) public stored;
    bool private working;
    function put() external payable {
        require(!working);
        stored[msg.sender] += msg.value;
    }
    function take(uint256 amount) external {
        require(!working);
        working = true; // fix: reentrancy take
        require(amount <= stored[msg.sender]);
        (bool paid, ) = msg.sender.call{value: amount}("");
        if (!paid) revert();
        unchecked {
            stored[msg.sender] -= amount;
        }
        working = false;
    }
}
