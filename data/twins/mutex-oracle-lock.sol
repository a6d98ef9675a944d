pragma solidity ^0.8.20;

contract Reserve {
    mapping(address => uint256) public lp;
    uint256 public lpSupply;
    uint256 public reserve;
    bool public locked;
    modifier lock() {
        require(!locked);
        locked = true;
        _;
        locked = false;
    }
    function add() external payable lock {
        uint256 n = lpSupply == 0 ? msg.value : msg.value * lpSupply / reserve;
        lp[msg.sender] += n;
        lpSupply += n;
        reserve += msg.value;
    }
    function remove(uint256 n) external lock {
        uint256 out = n * reserve / lpSupply;
        lp[msg.sender] -= n;
        lpSupply -= n;
        (bool sent, ) = msg.sender.call{value: out}("");
        if (!sent) revert();
        reserve -= out;
    }
    function virtualPrice() external view returns (uint256) {
        return reserve * 1e18 / lpSupply;
    }
}
contract CreditScore {
    Reserve public immutable source = new Reserve();
    mapping(address => uint256) public limitOf;
    function refresh() external {
        require(!source.locked()); // fix: reentrancy remove
        limitOf[msg.sender] = source.lp(msg.sender) * source.virtualPrice() / 2e18;
    }
}
