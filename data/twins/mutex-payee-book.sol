pragma solidity ^0.8.20;

contract PayeeBook {
    mapping(address => uint256) public owed;
    mapping(address => address) public payee;
    function pay(address supplier) external payable {
        owed[supplier] += msg.value;
    }
    function setPayee(address wallet) external {
        payee[msg.sender] = wallet;
    }
    function settle() external {
        address wallet = payee[msg.sender];
        require(wallet != address(0));
        uint256 amount = owed[msg.sender];
        delete owed[msg.sender]; // fix: reentrancy settle
        (bool paid, ) = wallet.call{value: amount}("");
        require(paid, "failed");
        delete owed[msg.sender]; // bug: reentrancy settle
    }
    function settlePart(uint256 amount) external {
        uint256 left = owed[msg.sender] - amount;
        owed[msg.sender] = left; // fix: reentrancy settlePart
        (bool paid, ) = msg.sender.call{value: amount}("");
        require(paid, "failed");
        owed[msg.sender] = left; // bug: reentrancy settlePart
    }
}
