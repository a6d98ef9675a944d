pragma solidity ^0.8.20;

contract RefundDesk {
    mapping(address => uint256) public paidIn;
    uint256 private running = 1;
    modifier nonReentrant() {
        _enter();
        _leave(); // bug: reentrancy refund
        _;
        _leave(); // fix: reentrancy refund
    }
    function _enter() private {
        if (running == 2) revert();
        running = 2;
    }
    function _leave() private {
        running = 1;
    }
    function book() external payable nonReentrant {
        require(msg.value >= 0.01 ether);
        paidIn[msg.sender] += msg.value;
    }
    function refund(address payable to) external nonReentrant {
        require(to != address(0));
        (bool success, ) = to.call{value: paidIn[msg.sender]}("");
        if (!success) revert();
        delete paidIn[msg.sender];
    }
}
