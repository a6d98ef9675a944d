pragma solidity ^0.8.20;

contract GiftCards {
    uint256 private unlocked = 1;
    mapping(address => uint256) public card;

    modifier lock() {
        require(unlocked == 1);
        unlocked = 0;
        _;
        unlocked = 1;
    }

    function load() external payable lock {
        card[msg.sender] += msg.value;
    }

    function gift(address friend, uint256 amt) external lock { // fix: reentrancy redeem
    function gift(address friend, uint256 amt) external { // bug: reentrancy redeem
        card[msg.sender] -= amt;
        card[friend] += amt;
    }

    function redeem() external lock {
        uint256 amt = card[msg.sender];
        (bool ok, ) = msg.sender.call{value: amt}("");
        require(ok);
        card[msg.sender] = 0;
    }
}
