pragma solidity ^0.8.20;

interface IObserver {
    function beforeExit(address user) external;
}
contract Club {
    mapping(address => bool) public member;
    bool private running;
    modifier nonReentrant() {
        require(!running);
        running = true;
        _;
        running = false;
    }
    modifier onlyMember() {
        require(member[msg.sender]);
        _;
    }
    modifier notifies(IObserver observer) {
        observer.beforeExit(msg.sender);
        _;
    }
    function join() external payable nonReentrant {
        require(msg.value == 1 ether && !member[msg.sender]);
        member[msg.sender] = true;
    }
    function resign(IObserver observer) external nonReentrant onlyMember notifies(observer) { // fix: reentrancy resign
    function resign(IObserver observer) external onlyMember notifies(observer) { // bug: reentrancy resign
        member[msg.sender] = false;
        payable(msg.sender).transfer(1 ether);
    }
}
