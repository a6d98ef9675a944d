pragma solidity ^0.8.20;

interface IBorrower { function onLoan(uint256 amount) external payable; }

contract FlashTill {
    mapping(address => uint256) public deposits;
    bool private lending;

    function deposit() external payable {
        require(!lending); // fix: reentrancy flash
        deposits[msg.sender] += msg.value;
    }

    function repay() external payable {
        require(lending);
    }

    function flash(uint256 amount) external {
        require(!lending);
        lending = true;
        uint256 start = address(this).balance;
        IBorrower(msg.sender).onLoan{value: amount}(amount);
        require(address(this).balance >= start);
        lending = false;
    }

    function withdraw() external {
        require(!lending);
        uint256 amount = deposits[msg.sender];
        deposits[msg.sender] = 0;
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
    }
}
