pragma solidity ^0.8.20;

contract Payroll {
    address public boss = msg.sender;
    bool private paying;
    mapping(address => bool) private active;
    mapping(address => uint256) public wage;
    mapping(address => uint256) public paidAt;
    mapping(address => uint256) public expenses;
    mapping(address => uint256) public bonus;
    mapping(address => uint256) public severance;
    receive() external payable {}
    function hire(address who, uint256 w, uint256 e, uint256 b, uint256 s) external {
        require(msg.sender == boss);
        (wage[who], expenses[who], bonus[who], severance[who]) = (w, e, b, s);
        paidAt[who] = block.timestamp;
    }
    function drawWage() external {
        require(!paying, "paying");
        paying = true; // fix: reentrancy drawWage
        uint256 due = (block.timestamp - paidAt[msg.sender]) * wage[msg.sender];
        (bool ok, ) = msg.sender.call{value: due}("");
        require(ok);
        paidAt[msg.sender] = block.timestamp;
        paying = false;
    }
    function reimburse() external {
        require(!active[msg.sender]); // fix: reentrancy reimburse
        active[msg.sender] = true;
        (bool ok, ) = msg.sender.call{value: expenses[msg.sender]}("");
        require(ok);
        expenses[msg.sender] = 0;
        active[msg.sender] = false;
    }
    function drawBonus() external {
        require(!active[msg.sender]);
        active[msg.sender] = true;
        require(payable(msg.sender).send(bonus[msg.sender])); // fix: reentrancy drawBonus
        active[msg.sender] = false;
        (bool ok, ) = msg.sender.call{value: bonus[msg.sender]}(""); // bug: reentrancy drawBonus
        require(ok); // bug: reentrancy drawBonus
        bonus[msg.sender] = 0;
    }
    function dismiss(address who) external {
        require(msg.sender == boss);
        (bool ok, ) = who.call{value: severance[who]}("");
        if (ok) severance[who] = 0;
    }
}
