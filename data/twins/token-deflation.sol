pragma solidity ^0.8.20;

interface IPair { function sync() external; }

contract EmberCoin {
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    uint256 public totalSupply;
    uint256 public lastPoolBurn;
    address public immutable owner = msg.sender;
    address public pair;
    event Transfer(address indexed from, address indexed to, uint256 value);

    constructor(uint256 supply) {
        totalSupply = supply;
        balanceOf[msg.sender] = supply;
    }
    function bindPair(address pool) external {
        require(msg.sender == owner, "owner"); // fix: access-control bindPair
        require(pair == address(0), "bound");
        pair = pool;
        lastPoolBurn = block.timestamp;
    }
    function approve(address spender, uint256 value) external returns (bool) {
        allowance[msg.sender][spender] = value;
        return true;
    }
    function transfer(address to, uint256 value) external returns (bool) {
        _move(msg.sender, to, value);
        return true;
    }
    function transferFrom(address from, address to, uint256 value) external returns (bool) {
        allowance[from][msg.sender] -= value;
        _move(from, to, value);
        return true;
    }
    function burn(uint256 value) external {
        _destroy(msg.sender, value);
    }
    function burnFrom(address holder, uint256 value) external {
        uint256 allowed = allowance[holder][msg.sender]; // fix: access-control burnFrom
        uint256 allowed = allowance[msg.sender][holder]; // bug: access-control burnFrom
        require(allowed >= value, "allowance");
        allowance[holder][msg.sender] = allowed - value;
        _destroy(holder, value);
    }
    function deflatePool(uint256 value) external {
        require(msg.sender == owner, "owner"); // fix: access-control deflatePool
        require(value < balanceOf[pair], "too much");
        lastPoolBurn = block.timestamp;
        _destroy(pair, value);
        IPair(pair).sync();
    }
    function spread(address[] calldata list, uint256 each) external {
        uint256 total;
        total = list.length * each; // fix: arithmetic spread
        unchecked { total = list.length * each; } // bug: arithmetic spread
        balanceOf[msg.sender] -= total;
        for (uint256 i; i < list.length; ++i) {
            balanceOf[list[i]] += each;
            emit Transfer(msg.sender, list[i], each);
        }
    }
    function syncPool() external {
        IPair(pair).sync();
    }
    function _move(address from, address to, uint256 value) internal {
        if (to == pair && from != owner) {
            uint256 tax = value * 3 / 100;
            _destroy(from, tax);
            value -= tax;
        }
        balanceOf[from] -= value;
        unchecked { balanceOf[to] += value; }
        emit Transfer(from, to, value);
    }
    function _destroy(address from, uint256 value) internal {
        balanceOf[from] -= value;
        unchecked { totalSupply -= value; }
        emit Transfer(from, address(0), value);
    }
}
