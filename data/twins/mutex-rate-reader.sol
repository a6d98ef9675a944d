pragma solidity ^0.8.20;

contract LiquidStake {
    mapping(address => uint256) public balanceOf;
    uint256 public totalSupply;
    uint256 public backing;
    uint256 private _entered = 1;
    modifier lock() {
        require(_entered == 1);
        _entered = 2;
        _;
        _entered = 1;
    }
    function submit() external payable lock {
        uint256 n = totalSupply == 0 ? msg.value : msg.value * totalSupply / backing;
        balanceOf[msg.sender] += n;
        totalSupply += n;
        backing += msg.value;
    }
    function redeem(uint256 n) external lock {
        uint256 value = n * backing / totalSupply;
        balanceOf[msg.sender] -= n;
        totalSupply -= n;
        payable(msg.sender).transfer(value); // fix: reentrancy redeem
        (bool success, ) = msg.sender.call{value: value}(""); // bug: reentrancy redeem
        require(success); // bug: reentrancy redeem
        backing -= value;
    }
    function getRate() external view returns (uint256) {
        return backing * 1e18 / totalSupply;
    }
}
contract Tiers {
    LiquidStake public immutable stake = new LiquidStake();
    mapping(address => bool) public gold;
    function upgrade() external {
        require(stake.balanceOf(msg.sender) * stake.getRate() >= 32e36);
        gold[msg.sender] = true;
    }
}
