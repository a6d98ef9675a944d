pragma solidity ^0.8.20;

interface IBorrower { function useFunds(uint256 amount, bytes calldata data) external payable; }
contract FlashWell {
    mapping(address => uint256) public supplied;
    mapping(address => uint256) public rebate;
    bool internal lending;
    error InLoan();
    error Short();
    receive() external payable {}
    function supply() external payable {
        if (lending) revert InLoan(); // fix: reentrancy borrow
        supplied[msg.sender] += msg.value;
    }
    function recall(uint256 amount) external {
        if (lending) revert InLoan();
        supplied[msg.sender] -= amount;
        (bool ok, ) = msg.sender.call{value: amount}("");
        if (!ok) revert Short();
    }
    function borrow(uint256 amount, bytes calldata data) external {
        if (lending) revert InLoan();
        lending = true;
        uint256 floor = address(this).balance + amount / 1000;
        IBorrower(msg.sender).useFunds{value: amount}(amount, data);
        if (address(this).balance < floor) revert Short();
        rebate[msg.sender] += amount / 10000;
        lending = false;
    }
    function takeRebate() external {
        uint256 r = rebate[msg.sender];
        rebate[msg.sender] = 0; // fix: reentrancy takeRebate
        IBorrower(msg.sender).useFunds{value: r}(r, "");
        rebate[msg.sender] = 0; // bug: reentrancy takeRebate
    }
}
