pragma solidity ^0.8.20;

contract Payroll {
    address public immutable employer = msg.sender;
    mapping(address => uint256) public salary;
    mapping(address => uint256) public paidMonth;
    bool internal paying;
    receive() external payable {
    }
    function employ(address worker, uint256 amount) external {
        require(msg.sender == employer);
        salary[worker] = amount;
    }
    function drawSalary() external {
        if (paying) revert(); // fix: reentrancy drawSalary
        paying = true;
        uint256 month = block.timestamp / 30 days;
        require(paidMonth[msg.sender] < month);
        (bool ok, ) = msg.sender.call{value: salary[msg.sender]}("");
        require(ok);
        paidMonth[msg.sender] = month;
        paying = false;
    }
}
