pragma solidity ^0.8.20;

contract Cashier {
    mapping(address => uint256) public chips;
    bool private closed;
    function buyIn() external payable {
        chips[msg.sender] += msg.value;
    }
    function cashIn(uint256 n) external {
        _lock(); // fix: reentrancy cashIn
        require(chips[msg.sender] >= n);
        (bool success, ) = msg.sender.call{value: n}("");
        if (!success) revert();
        unchecked {
            chips[msg.sender] -= n;
        }
        _unlock(); // fix: reentrancy cashIn
    }
    function pass(address to, uint256 n) external {
        _lock();
        chips[msg.sender] -= n;
        chips[to] += n;
        _unlock();
    }
    function _lock() internal {
        require(!closed);
        closed = true;
    }
    function _unlock() internal {
        closed = false;
    }
}
