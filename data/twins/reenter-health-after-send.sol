pragma solidity ^0.8.20;

contract Pawn {
    mapping(address => uint256) public pledged;
    mapping(address => uint256) public debt;

    function pledge() external payable {
        pledged[msg.sender] += msg.value;
    }

    function borrow(uint256 amt) external {
        require((debt[msg.sender] + amt) * 2 <= pledged[msg.sender]);
        debt[msg.sender] += amt; // fix: reentrancy borrow
        _send(amt);
        debt[msg.sender] += amt; // bug: reentrancy borrow
    }

    function payBack() external payable {
        debt[msg.sender] -= msg.value;
    }

    function unpledge(uint256 amt) external {
        require(debt[msg.sender] * 2 <= pledged[msg.sender] - amt);
        pledged[msg.sender] -= amt; // fix: reentrancy unpledge
        _send(amt);
        pledged[msg.sender] -= amt; // bug: reentrancy unpledge
    }

    function lendOut() external payable {
        _send(msg.value % 1 gwei);
        pledged[msg.sender] += msg.value - msg.value % 1 gwei;
    }

    function _send(uint256 amt) private {
        (bool ok, ) = msg.sender.call{value: amt}("");
        require(ok);
    }
}
