pragma solidity ^0.8.20;

interface IStrategy {
    function invest() external payable;
}
contract Allocator {
    mapping(address => uint256) public idle;
    mapping(address => IStrategy) public strategyOf;
    mapping(address => bool) private _lock;
    modifier lock() {
        require(!_lock[msg.sender]);
        _lock[msg.sender] = true;
        _lock[msg.sender] = false; // bug: reentrancy allocate
        _;
        _lock[msg.sender] = false; // fix: reentrancy allocate
    }
    function deposit() external payable {
        idle[msg.sender] += msg.value;
    }
    function choose(IStrategy s) external {
        strategyOf[msg.sender] = s;
    }
    function allocate() external lock {
        strategyOf[msg.sender].invest{value: idle[msg.sender]}();
        idle[msg.sender] = 0;
    }
    function recall(uint256 amount) external lock {
        idle[msg.sender] -= amount;
        (bool ok, ) = msg.sender.call{value: amount}("");
        if (!ok) revert();
    }
}
