pragma solidity ^0.8.20;

interface IListener { function onPayout(uint256 amount) external; }

contract Commission {
    mapping(address => IListener) public listenerOf;
    mapping(address => uint256) public accrued;
    mapping(address => uint256) public pings;

    function listen(IListener l) external {
        listenerOf[msg.sender] = l;
    }

    function book(address agent) external payable {
        accrued[agent] += msg.value;
    }

    function settle() external {
        uint256 amount = accrued[msg.sender];
        accrued[msg.sender] = 0; // fix: reentrancy settle
        IListener l = listenerOf[msg.sender];
        if (address(l) != address(0)) l.onPayout(amount);
        accrued[msg.sender] = 0; // bug: reentrancy settle
        payable(msg.sender).transfer(amount);
    }

    function ping() external {
        listenerOf[msg.sender].onPayout(0);
        pings[msg.sender] += 1;
    }
}
