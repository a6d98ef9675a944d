pragma solidity ^0.8.20;

interface ISenderHook {
    function tokensToSend(address to, uint256 amount) external;
}
contract Points {
    mapping(address => uint256) public _balances;
    mapping(address => address) public hookOf;
    uint256 private _entered = 1;
    modifier guarded() {
        _enter();
        _;
        _leave();
    }
    function _enter() private {
        if (_entered == 2) revert(); // fix: reentrancy send
        _entered = 2;
    }
    function _leave() private {
        _entered = 1;
    }
    constructor(uint256 supply) {
        _balances[msg.sender] = supply;
    }
    function setHook(address hook) external {
        hookOf[msg.sender] = hook;
    }
    function send(address to, uint256 amount) external guarded {
        uint256 fromBalance = _balances[msg.sender];
        require(fromBalance >= amount);
        if (hookOf[msg.sender] != address(0)) {
            ISenderHook(hookOf[msg.sender]).tokensToSend(to, amount);
        }
        _balances[msg.sender] = fromBalance - amount;
        _balances[to] += amount;
    }
}
