pragma solidity ^0.8.20;

contract Share {
    address public immutable minter = msg.sender;
    mapping(address => uint256) public balanceOf;
    function issue(address to, uint256 n) external {
        require(msg.sender == minter);
        balanceOf[to] += n;
    }
    function wipe(address who) external {
        require(msg.sender == minter);
        balanceOf[who] = 0;
    }
    function transfer(address to, uint256 n) external {
        balanceOf[msg.sender] -= n;
        balanceOf[to] += n;
    }
}
contract MoonVault {
    Share public immutable share = new Share();
    bool private running;
    modifier noReentrant() {
        require(!running);
        running = true;
        _;
        running = false;
    }
    function deposit() external payable noReentrant {
        share.issue(msg.sender, msg.value);
    }
    function withdrawAll() external noReentrant {
        uint256 amount = share.balanceOf(msg.sender);
        share.wipe(msg.sender); // fix: reentrancy withdrawAll
        (bool success, ) = msg.sender.call{value: amount}("");
        require(success);
        share.wipe(msg.sender); // bug: reentrancy withdrawAll
    }
}
