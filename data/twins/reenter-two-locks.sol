pragma solidity ^0.8.20;

contract Pension {
    bool private paying;
    bool private moving;
    mapping(address => uint256) public pot;

    modifier payLock() {
        require(!paying);
        paying = true;
        _;
        paying = false;
    }

    modifier moveLock() {
        require(!moving);
        moving = true;
        _;
        moving = false;
    }

    function contribute() external payable payLock {
        pot[msg.sender] += msg.value;
    }

    function assign(address spouse) external payLock moveLock { // fix: reentrancy retire
    function assign(address spouse) external moveLock { // bug: reentrancy retire
        uint256 all = pot[msg.sender];
        pot[msg.sender] = 0;
        pot[spouse] += all;
    }

    function retire() external payLock {
        (bool ok, ) = msg.sender.call{value: pot[msg.sender]}("");
        require(ok);
        delete pot[msg.sender];
    }
}
