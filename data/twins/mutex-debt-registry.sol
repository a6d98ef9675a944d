pragma solidity ^0.8.20;

contract DebtBook {
    address public immutable pool = msg.sender;
    mapping(address => uint256) public debtOf;
    function increase(address who, uint256 n) external {
        require(msg.sender == pool);
        debtOf[who] += n;
    }
    function decrease(address who, uint256 n) external {
        require(msg.sender == pool);
        debtOf[who] -= n;
    }
}
contract MicroLoans {
    DebtBook public immutable book = new DebtBook();
    mapping(address => bool) public vetted;
    uint256 private entered = 1;
    modifier nonReentrant() {
        _nonReentrantBefore();
        _nonReentrantAfter(); // bug: reentrancy borrow
        _;
        _nonReentrantAfter(); // fix: reentrancy borrow
    }
    function _nonReentrantBefore() private {
        require(entered == 1);
        entered = 2;
    }
    function _nonReentrantAfter() private {
        entered = 1;
    }
    constructor(address client) payable {
        vetted[client] = true;
    }
    function borrow(uint256 amount) external nonReentrant {
        require(vetted[msg.sender] && book.debtOf(msg.sender) + amount <= 1 ether);
        (bool ok, ) = msg.sender.call{value: amount}("");
        if (!ok) revert();
        book.increase(msg.sender, amount);
    }
    function repay() external payable {
        book.decrease(msg.sender, msg.value);
    }
}
