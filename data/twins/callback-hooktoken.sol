pragma solidity ^0.8.20;

interface IRecipient { function tokensArrived(address from, uint256 n) external; }
interface ISenderHook { function tokensLeaving(address to, uint256 n) external; }
contract NotifyingToken {
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    mapping(address => ISenderHook) public hookOf;
    mapping(address => uint256) public received;
    constructor() { balanceOf[msg.sender] = 1e26; }
    function setHook(ISenderHook h) external { hookOf[msg.sender] = h; }
    function approve(address s, uint256 n) external returns (bool) { allowance[msg.sender][s] = n; return true; }
    function transfer(address to, uint256 n) external returns (bool) {
        _before(msg.sender, to, n); // fix: reentrancy transfer
        uint256 have = balanceOf[msg.sender];
        require(have >= n, "balance");
        _before(msg.sender, to, n); // bug: reentrancy transfer
        balanceOf[msg.sender] = have - n;
        balanceOf[to] += n;
        return true;
    }
    function transferFrom(address from, address to, uint256 n) external returns (bool) {
        uint256 left = allowance[from][msg.sender] - n;
        allowance[from][msg.sender] = left; // fix: reentrancy transferFrom
        _move(from, to, n);
        allowance[from][msg.sender] = left; // bug: reentrancy transferFrom
        return true;
    }
    function transferAndCall(address to, uint256 n) external {
        _move(msg.sender, to, n);
        received[to] += n;
    }
    function _before(address from, address to, uint256 n) private { if (address(hookOf[from]) != address(0)) hookOf[from].tokensLeaving(to, n); }
    function _move(address from, address to, uint256 n) private {
        balanceOf[from] -= n;
        balanceOf[to] += n;
        if (to.code.length > 0) IRecipient(to).tokensArrived(from, n);
    }
}
