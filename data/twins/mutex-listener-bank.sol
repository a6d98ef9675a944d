pragma solidity ^0.8.20;

interface IListener {
    function onWithdraw(uint256 amount) external;
}
contract NotifyingBank {
    mapping(address => uint256) public balances;
    mapping(address => address) public listener;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private _status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(_status != _ENTERED);
        _status = _ENTERED;
        _;
        _status = _NOT_ENTERED;
    }
    function deposit() external payable {
        balances[msg.sender] += msg.value;
    }
    function subscribe(address target) external {
        listener[msg.sender] = target;
    }
    function withdraw() external nonReentrant { // fix: reentrancy withdraw
    function withdraw() external { // bug: reentrancy withdraw
        uint256 amount = balances[msg.sender];
        if (listener[msg.sender] != address(0)) {
            IListener(listener[msg.sender]).onWithdraw(amount);
        }
        balances[msg.sender] = 0;
        payable(msg.sender).transfer(amount);
    }
}
