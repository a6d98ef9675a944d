pragma solidity ^0.8.20;

interface IBorrower {
    function execute() external payable;
}
contract FlashPool {
    mapping(address => uint256) public balances;
    bool private _entered;
    modifier nonReentrant() {
        require(!_entered);
        _entered = true;
        _;
        _entered = false;
    }
    function deposit() external payable nonReentrant { // fix: reentrancy flashLoan
    function deposit() external payable { // bug: reentrancy flashLoan
        balances[msg.sender] += msg.value;
    }
    function withdraw() external nonReentrant {
        (bool ok, ) = msg.sender.call{value: balances[msg.sender]}("");
        require(ok, "failed");
        balances[msg.sender] = 0;
    }
    function flashLoan(uint256 amount) external nonReentrant {
        uint256 before = address(this).balance;
        IBorrower(msg.sender).execute{value: amount}();
        require(address(this).balance >= before);
    }
    function giveBack() external payable {
        require(msg.value > 0);
    }
}
