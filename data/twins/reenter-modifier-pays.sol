pragma solidity ^0.8.20;

contract LoyaltyShop {
    address public immutable merchant = msg.sender;
    mapping(address => uint256) public cashback;
    mapping(address => uint256) public orders;

    modifier paysCashback() {
        uint256 due = cashback[msg.sender];
        cashback[msg.sender] = 0; // fix: reentrancy closeAccount
        (bool ok, ) = msg.sender.call{value: due}("");
        require(ok);
        _;
    }

    function order() external payable {
        require(msg.value >= 0.01 ether);
        uint256 back = msg.value / 20;
        cashback[msg.sender] += back;
        (bool ok, ) = merchant.call{value: msg.value - back}("");
        require(ok);
        orders[msg.sender] += 1;
    }

    function closeAccount() external paysCashback {
        cashback[msg.sender] = 0; // bug: reentrancy closeAccount
        delete orders[msg.sender];
    }
}
