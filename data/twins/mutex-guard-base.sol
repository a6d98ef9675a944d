pragma solidity ^0.8.20;

abstract contract ReentrancyGuard {
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private _status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(_status != _ENTERED); // fix: reentrancy withdrawFunds
        _status = _ENTERED;
        _;
        _status = _NOT_ENTERED;
    }
}
contract DepositFunds is ReentrancyGuard {
    mapping(address => uint256) public balances;
    uint256 public constant LIMIT = 1 ether;
    function depositFunds() public payable {
        balances[msg.sender] += msg.value;
    }
    function withdrawFunds(uint256 weiAmount) public nonReentrant {
        require(balances[msg.sender] >= weiAmount);
        require(weiAmount <= LIMIT);
        (bool sent, ) = msg.sender.call{value: weiAmount}("");
        if (!sent) revert();
        unchecked {
            balances[msg.sender] -= weiAmount;
        }
    }
}
