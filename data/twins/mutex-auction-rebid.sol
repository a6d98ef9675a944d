pragma solidity ^0.8.20;

contract OpenAuction {
    address public leader;
    uint256 public top;
    mapping(address => uint256) public refunds;
    bool private s_locked;
    modifier lock() {
        require(!s_locked);
        s_locked = true;
        _;
        s_locked = false;
    }
    function bid() external payable lock {
        _lead(msg.value);
    }
    function rebid() external lock { // fix: reentrancy pull
    function rebid() external { // bug: reentrancy pull
        uint256 amount = refunds[msg.sender];
        refunds[msg.sender] = 0;
        _lead(amount);
    }
    function pull() external lock {
        (bool ok, ) = msg.sender.call{value: refunds[msg.sender]}("");
        if (!ok) revert();
        refunds[msg.sender] = 0;
    }
    function _lead(uint256 amount) private {
        require(amount > top);
        refunds[leader] += top;
        leader = msg.sender;
        top = amount;
    }
}
