pragma solidity ^0.8.20;

contract CoinChest {
    mapping(address => uint256) public coins;
    uint256 public visits;
    bool private mutex;
    modifier noReentrancy() {
        require(!mutex);
        mutex = true;
        _;
        mutex = false;
    }
    receive() external payable {
        coins[msg.sender] += msg.value;
    }
    function visit() external {
        visits += 1;
    }
    function sendCoins(address to, uint256 n) external noReentrancy {
        require(coins[msg.sender] >= n);
        coins[msg.sender] -= n;
        coins[to] += n;
    }
    function emptyChest() external noReentrancy { // fix: reentrancy emptyChest
    function emptyChest() external { // bug: reentrancy emptyChest
        require(coins[msg.sender] > 0);
        (bool sent, ) = msg.sender.call{value: coins[msg.sender]}("");
        if (!sent) revert();
        coins[msg.sender] = 0;
    }
}
