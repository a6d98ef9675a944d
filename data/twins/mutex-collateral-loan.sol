pragma solidity ^0.8.20;

contract Pawn {
    mapping(address => uint256) public collateral;
    mapping(address => uint256) public debt;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(status != _ENTERED);
        status = _ENTERED;
        _;
        status = _NOT_ENTERED;
    }
    function pledge() external payable {
        collateral[msg.sender] += msg.value;
    }
    function borrow(uint256 amount) external nonReentrant { // fix: reentrancy borrow
    function borrow(uint256 amount) external { // bug: reentrancy borrow
        require((debt[msg.sender] + amount) * 2 <= collateral[msg.sender]);
        (bool sent, ) = msg.sender.call{value: amount}("");
        require(sent, "failed");
        debt[msg.sender] += amount;
    }
    function repay() external payable nonReentrant {
        debt[msg.sender] -= msg.value;
    }
    function release() external nonReentrant {
        require(debt[msg.sender] == 0);
        uint256 amount = collateral[msg.sender];
        collateral[msg.sender] = 0;
        (bool sent, ) = msg.sender.call{value: amount}("");
        require(sent, "failed");
    }
}
