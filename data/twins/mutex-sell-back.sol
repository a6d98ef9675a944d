pragma solidity ^0.8.20;

contract FixedExchange {
    mapping(address => uint256) public tokens;
    uint256 public constant RATE = 1 gwei;
    bool private _lock;
    modifier buyLock() {
        require(!_lock);
        _lock = true;
        _;
        _lock = false;
    }
    uint256 private _lockOther = 1;
    modifier sellLock() {
        require(_lockOther == 1);
        _lockOther = 2;
        _;
        _lockOther = 1;
    }
    function buyTokens() external payable {
        tokens[msg.sender] += msg.value / RATE;
    }
    function sellAll() external sellLock {
        (bool paid, ) = msg.sender.call{value: tokens[msg.sender] * RATE}("");
        if (!paid) revert();
        tokens[msg.sender] = 0;
    }
    function sellSome(uint256 n) external sellLock { // fix: reentrancy sellAll
    function sellSome(uint256 n) external buyLock { // bug: reentrancy sellAll
        tokens[msg.sender] -= n;
        payable(msg.sender).transfer(n * RATE);
    }
}
