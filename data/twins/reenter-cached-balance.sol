pragma solidity ^0.8.20;

contract Canteen {
    mapping(address => uint256) public tab;
    mapping(address => uint256) public voucher;

    function load(uint256 asVoucher) external payable {
        tab[msg.sender] += msg.value - asVoucher;
        voucher[msg.sender] += asVoucher;
    }

    function refundTab(uint256 amount) external {
        uint256 have = tab[msg.sender];
        require(have >= amount);
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
        tab[msg.sender] -= amount; // fix: reentrancy refundTab
        tab[msg.sender] = have - amount; // bug: reentrancy refundTab
    }

    function refundVoucher(uint256 amount) external {
        require(voucher[msg.sender] >= amount);
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
        voucher[msg.sender] -= amount;
    }
}
