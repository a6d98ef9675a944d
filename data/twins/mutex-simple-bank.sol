pragma solidity ^0.8.20;

abstract contract ReentrancyGuard {
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private _guardState = _NOT_ENTERED;
    modifier nonReentrant() {
        require(_guardState != _ENTERED);
        _guardState = _ENTERED;
        _;
        _guardState = _NOT_ENTERED;
    }
}
contract SimpleBank is ReentrancyGuard {
    mapping(address => uint256) public accounts;
    function deposit() external payable nonReentrant {
        accounts[msg.sender] += msg.value;
    }
    function transfer(address to, uint256 amount) external nonReentrant { // fix: reentrancy withdrawAll
    function transfer(address to, uint256 amount) external { // bug: reentrancy withdrawAll
        require(accounts[msg.sender] >= amount);
        accounts[msg.sender] -= amount;
        accounts[to] += amount;
    }
    function withdrawAll() external nonReentrant {
        uint256 amount = accounts[msg.sender];
        (bool paid, ) = msg.sender.call{value: amount}("");
        require(paid);
        accounts[msg.sender] = 0;
    }
}
