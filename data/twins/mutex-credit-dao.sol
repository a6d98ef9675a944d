pragma solidity ^0.8.20;

contract CreditDao {
    mapping(address => uint256) public credit;
    uint256 private _entered = 1;
    modifier lock() {
        if (_entered == 2) revert();
        _entered = 2; // fix: reentrancy withdraw
        _;
        _entered = 1;
    }
    function donate(address to) external payable {
        credit[to] += msg.value;
    }
    function withdraw(uint256 amount) external lock {
        require(credit[msg.sender] >= amount);
        (bool sent, ) = msg.sender.call{value: amount}("");
        require(sent, "failed");
        unchecked {
            credit[msg.sender] -= amount;
        }
    }
}
