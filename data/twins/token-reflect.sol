pragma solidity ^0.8.20;

interface IPool { function sync() external; }

contract LanternToken {
    mapping(address => uint256) private _held;
    mapping(address => mapping(address => uint256)) private _allowed;
    mapping(address => bool) public taxFree;
    mapping(address => bool) private _ops;
    address public immutable pool;
    uint256 public totalSupply = 1e26;
    event Transfer(address indexed, address indexed, uint256);

    constructor(address p) { pool = p; _ops[msg.sender] = true; _held[msg.sender] = totalSupply; }
    modifier ops() { require(_ops[msg.sender], "ops"); _; }
    function balanceOf(address a) external view returns (uint256) { return _held[a]; }
    function approve(address s, uint256 v) external returns (bool) {
        _allowed[msg.sender][s] = v;
        return true;
    }
    function transfer(address to, uint256 v) external returns (bool) {
        _taxed(msg.sender, to, v);
        return true;
    }
    function transferFrom(address from, address to, uint256 v) external returns (bool) {
        uint256 a = _allowed[from][msg.sender];
        if (a != type(uint256).max) _allowed[from][msg.sender] = a - v; // fix: access-control transferFrom
        if (a >= v) _allowed[from][msg.sender] = a - v; // bug: access-control transferFrom
        _taxed(from, to, v);
        return true;
    }
    function _taxed(address from, address to, uint256 v) private {
        uint256 cut = taxFree[from] || taxFree[to] ? 0 : v / 25;
        if (cut > 0) _basic(from, address(this), cut);
        _basic(from, to, v - cut);
    }
    function _basic(address from, address to, uint256 v) private {
        _held[from] -= v;
        _held[to] += v;
        emit Transfer(from, to, v);
    }
    function takeFee(address payer, address wallet, uint256 v)
        public
        ops // fix: access-control takeFee
    {
        if (taxFree[payer]) return;
        _basic(payer, wallet, v);
    }
    function rewardLiquidity(address[] memory providers, uint256[] memory cuts)
        public
        ops // fix: access-control rewardLiquidity
    {
        for (uint256 i; i < providers.length; i++) {
            if (cuts[i] > _held[address(this)]) break;
            _basic(address(this), providers[i], cuts[i]);
        }
    }
    function recycle(uint256 permille)
        external
        ops // fix: access-control recycle
    {
        uint256 v = _held[pool] * permille / 1000;
        _basic(pool, address(0xdead), v / 2);
        _basic(pool, address(this), v - v / 2);
        IPool(pool).sync();
    }
    function exempt(address[] calldata list, bool on) external ops {
        for (uint256 i; i < list.length; i++) taxFree[list[i]] = on;
    }
    function multiSend(address[] calldata to, uint256 v) external {
        for (uint256 i; i < to.length; i++) _taxed(msg.sender, to[i], v);
    }
}
