pragma solidity ^0.8.20;

contract Staking {
    mapping(address => uint256) public staked;
    mapping(address => uint256) public since;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(status != _ENTERED);
        status = _ENTERED;
        _;
        status = _NOT_ENTERED;
    }
    receive() external payable {
    }
    function earned(address who) public view returns (uint256) {
        return staked[who] * (block.timestamp - since[who]) / 3650 days;
    }
    function stake() external payable nonReentrant { // fix: reentrancy getReward
    function stake() external payable { // bug: reentrancy getReward
        staked[msg.sender] += msg.value + earned(msg.sender);
        since[msg.sender] = block.timestamp;
    }
    function getReward() external nonReentrant {
        (bool ok, ) = msg.sender.call{value: earned(msg.sender)}("");
        require(ok, "failed");
        since[msg.sender] = block.timestamp;
    }
    function exit() external nonReentrant {
        uint256 amount = staked[msg.sender] + earned(msg.sender);
        staked[msg.sender] = 0;
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok, "failed");
    }
}
