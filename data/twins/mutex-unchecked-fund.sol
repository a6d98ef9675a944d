pragma solidity ^0.8.20;

contract Fund {
    mapping(address => uint256) public units;
    function subscribe() external payable {
        units[msg.sender] += msg.value;
    }
    function redeem(uint256 amount) external {
        require(units[msg.sender] >= amount);
        _debit(amount); // fix: reentrancy redeem
        (bool paid, ) = msg.sender.call{value: amount}("");
        require(paid, "failed");
        _debit(amount); // bug: reentrancy redeem
    }
    function redeemTo(address payable to, uint256 amount) external {
        require(units[msg.sender] >= amount);
        to.transfer(amount);
        _debit(amount);
    }
    function _debit(uint256 amount) private {
        unchecked {
            units[msg.sender] -= amount;
        }
    }
}
