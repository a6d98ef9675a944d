pragma solidity ^0.8.20;

contract Dividends {
    mapping(address => uint256) public shares;
    mapping(address => uint256) public paidUpTo;
    uint256 public perShare;
    bool private mutex;
    modifier lock() {
        require(!mutex);
        mutex = true;
        _;
        mutex = false;
    }
    constructor() {
        shares[msg.sender] = 1000;
    }
    receive() external payable {
        perShare += msg.value / 1000;
    }
    function claim() external lock { // fix: reentrancy claim
    function claim() external { // bug: reentrancy claim
        uint256 index = perShare;
        (bool ok, ) = msg.sender.call{value: shares[msg.sender] * (index - paidUpTo[msg.sender])}("");
        require(ok, "failed");
        paidUpTo[msg.sender] = index;
    }
    function sellSeat(address to) external lock {
        require(shares[to] == 0);
        shares[to] = shares[msg.sender];
        paidUpTo[to] = paidUpTo[msg.sender];
        shares[msg.sender] = 0;
    }
}
