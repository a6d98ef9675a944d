pragma solidity ^0.8.20;

contract Lender {
    mapping(address => uint256) public supplied;
    mapping(address => uint256) public borrowed;
    error Reentered();
    bool private s_locked;
    modifier lock() {
        if (s_locked) revert Reentered();
        s_locked = true;
        _;
        s_locked = false;
    }
    function supply() external payable {
        supplied[msg.sender] += msg.value;
    }
    function borrow(uint256 wad) external lock { // fix: reentrancy exit
    function borrow(uint256 wad) external { // bug: reentrancy exit
        borrowed[msg.sender] += wad;
        require(borrowed[msg.sender] * 3 <= supplied[msg.sender] * 2);
        (bool paid, ) = msg.sender.call{value: wad}("");
        require(paid, "failed");
    }
    function repay() external payable lock {
        borrowed[msg.sender] -= msg.value;
    }
    function exit(uint256 wad) external lock {
        require(borrowed[msg.sender] == 0 && supplied[msg.sender] >= wad);
        (bool paid, ) = msg.sender.call{value: wad}("");
        require(paid, "failed");
        supplied[msg.sender] -= wad;
    }
}
