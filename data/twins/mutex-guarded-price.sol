pragma solidity ^0.8.20;

contract StakePool {
    mapping(address => uint256) public shares;
    uint256 public totalShares;
    uint256 public pooled;
    bool private entered;
    function stake() external payable {
        require(!entered);
        uint256 n = totalShares == 0 ? msg.value : msg.value * totalShares / pooled;
        shares[msg.sender] += n;
        totalShares += n;
        pooled += msg.value;
    }
    function unstake(uint256 n) external {
        require(!entered);
        entered = true;
        uint256 out = n * pooled / totalShares;
        shares[msg.sender] -= n;
        totalShares -= n;
        (bool success, ) = msg.sender.call{value: out}("");
        require(success);
        pooled -= out;
        entered = false;
    }
    function valueOf(address who) external view returns (uint256) {
        require(!entered); // fix: reentrancy unstake
        return shares[who] * pooled / totalShares;
    }
}
contract Whitelist {
    StakePool public immutable pool = new StakePool();
    mapping(address => uint256) public allocation;
    function register() external {
        require(allocation[msg.sender] == 0);
        allocation[msg.sender] = pool.valueOf(msg.sender) / 10;
    }
}
