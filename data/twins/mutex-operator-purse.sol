pragma solidity ^0.8.20;

contract Purse {
    mapping(address => uint256) public held;
    mapping(address => address) public operator;
    uint256 private _entered = 1;
    modifier globalLock() {
        require(_entered == 1);
        _entered = 2;
        _;
        _entered = 1;
    }
    mapping(address => bool) private _enteredOther;
    modifier accountLock() {
        require(!_enteredOther[msg.sender]);
        _enteredOther[msg.sender] = true;
        _;
        _enteredOther[msg.sender] = false;
    }
    function fill() external payable {
        held[msg.sender] += msg.value;
    }
    function appoint(address who) external {
        operator[msg.sender] = who;
    }
    function drain(address account, address to) external globalLock { // fix: reentrancy drain
    function drain(address account, address to) external accountLock { // bug: reentrancy drain
        require(msg.sender == account || msg.sender == operator[account]);
        (bool ok, ) = to.call{value: held[account]}("");
        require(ok, "failed");
        held[account] = 0;
    }
}
