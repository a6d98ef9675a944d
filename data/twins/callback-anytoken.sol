pragma solidity ^0.8.20;

interface IToken {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function balanceOf(address) external view returns (uint256);
}
contract AnyTokenLocker {
    struct Lock { IToken token; address heir; uint256 amount; uint256 opens; }
    mapping(IToken => mapping(address => uint256)) public held;
    Lock[] public locks;
    uint256 private gate = 1;
    modifier single() { require(gate == 1, "busy"); gate = 2; _; gate = 1; }
    function store(IToken token, uint256 amount)
        external
        single // fix: reentrancy store
    {
        uint256 before = token.balanceOf(address(this));
        require(token.transferFrom(msg.sender, address(this), amount));
        held[token][msg.sender] += token.balanceOf(address(this)) - before;
    }
    function fetch(IToken token) external single {
        require(token.transfer(msg.sender, held[token][msg.sender]));
        held[token][msg.sender] = 0;
    }
    function lockUp(IToken token, address heir, uint256 amount, uint256 opens) external single {
        held[token][msg.sender] -= amount;
        locks.push(Lock(token, heir, amount, opens));
    }
    function open(uint256 id)
        external
        single // fix: reentrancy open
    {
        Lock storage l = locks[id];
        require(block.timestamp >= l.opens, "early");
        require(l.token.transfer(l.heir, l.amount));
        l.amount = 0;
    }
}
