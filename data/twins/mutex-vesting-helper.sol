pragma solidity ^0.8.20;

library Address {
    function sendValue(address to, uint256 amount) internal {
        (bool ok, ) = to.call{value: amount}("");
        require(ok, "failed");
    }
}
contract Vesting {
    mapping(address => uint256) public total;
    mapping(address => uint256) public released;
    uint256 public immutable start = block.timestamp;
    uint256 private mutex = 1;
    modifier nonReentrant() {
        _nonReentrantBefore();
        _;
        _nonReentrantAfter();
    }
    function _nonReentrantBefore() private {
        require(mutex == 1);
        mutex = 2;
    }
    function _nonReentrantAfter() private {
        mutex = 1;
    }
    function grant(address to) external payable {
        total[to] += msg.value;
    }
    function release() external nonReentrant { // fix: reentrancy release
    function release() external { // bug: reentrancy release
        uint256 elapsed = block.timestamp - start;
        uint256 vested = elapsed >= 365 days ? total[msg.sender] : total[msg.sender] * elapsed / 365 days;
        uint256 due = vested - released[msg.sender];
        Address.sendValue(msg.sender, due);
        released[msg.sender] += due;
    }
}
