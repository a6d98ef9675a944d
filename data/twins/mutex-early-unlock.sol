pragma solidity ^0.8.20;

contract Wallets {
    mapping(address => uint256) public _funds;
    bool private _busy;
    receive() external payable {
        _funds[msg.sender] += msg.value;
    }
    function sendAll(address recipient) external {
        require(!_busy);
        _busy = true;
        uint256 amount = _funds[msg.sender];
        require(amount > 0);
        _busy = false; // bug: reentrancy sendAll
        (bool sent, ) = recipient.call{value: amount}("");
        require(sent, "failed");
        _funds[msg.sender] = 0;
        _busy = false; // fix: reentrancy sendAll
    }
}
