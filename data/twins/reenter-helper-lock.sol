pragma solidity ^0.8.20;

abstract contract Mutex {
    uint8 private _depth;

    function _enter() internal {
        require(_depth == 0);
        _depth = 1;
    }

    function _exit() internal {
        _depth = 0;
    }
}

contract Retainer is Mutex {
    mapping(address => uint256) public fees;
    mapping(address => uint256) public expenses;

    function engage(address counsel, uint256 forExpenses) external payable {
        _enter();
        fees[counsel] += msg.value - forExpenses;
        expenses[counsel] += forExpenses;
        _exit();
    }

    function bill() external {
        _enter(); // fix: reentrancy bill
        (bool ok, ) = msg.sender.call{value: fees[msg.sender]}("");
        require(ok);
        fees[msg.sender] = 0;
        _exit(); // fix: reentrancy bill
    }

    function recoup() external {
        _enter();
        (bool ok, ) = msg.sender.call{value: expenses[msg.sender]}("");
        require(ok);
        expenses[msg.sender] = 0;
        _exit();
    }
}
