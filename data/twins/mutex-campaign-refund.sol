pragma solidity ^0.8.20;

contract Campaign {
    address public immutable host = msg.sender;
    bool public cancelled;
    mapping(address => uint256) public contributions;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private _status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(_status != _ENTERED);
        _status = _ENTERED; // fix: reentrancy refund
        _;
        _status = _NOT_ENTERED;
    }
    function contribute() external payable {
        require(!cancelled);
        contributions[msg.sender] += msg.value;
    }
    function cancel() external {
        require(msg.sender == host);
        cancelled = true;
    }
    function refund() external nonReentrant {
        require(cancelled);
        (bool success, ) = msg.sender.call{value: contributions[msg.sender]}("");
        if (!success) revert();
        contributions[msg.sender] = 0;
    }
}
