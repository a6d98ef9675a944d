pragma solidity ^0.8.20;

interface IPair {
    function sync() external;
}

library SafeMath {
    function add(uint256 a, uint256 b) internal pure returns (uint256) {
        return a + b;
    }

    function sub(uint256 a, uint256 b) internal pure returns (uint256) {
        require(b <= a);
        return a - b;
    }

    function mul(uint256 a, uint256 b) internal pure returns (uint256) {
        return a * b;
    }

    function div(uint256 a, uint256 b) internal pure returns (uint256) {
        require(b > 0);
        return a / b;
    }
}

contract MoonRabbit {
    using SafeMath for uint256;
    address public _owner = msg.sender;

    modifier onlyOwner() {
        if (msg.sender != _owner) revert();
        _;
    }

    address public uniswapV2Pair;
    uint256 public lastBurn;
    uint256 public sellFee = 5;
    mapping(address => bool) public isExcl;
    uint256 public totalSupply;
    mapping(address => uint256) public _balances;
    mapping(address => mapping(address => uint256)) public _allowances;

    function balanceOf(address account) public view returns (uint256) {
        return _balances[account];
    }

    function approve(address spender, uint256 _value) public returns (bool) {
        _allowances[msg.sender][spender] = _value;
        return true;
    }

    function transfer(address _to, uint256 _value) public returns (bool) {
        _transfer(msg.sender, _to, _value);
        return true;
    }

    function transferFrom(address _from, address _to, uint256 _value) public returns (bool) {
        _transfer(_from, _to, _value);
        if (_allowances[_from][msg.sender] != ~uint256(0)) {
            _allowances[_from][msg.sender] = _allowances[_from][msg.sender] - _value;
        }
        return true;
    }

    constructor(address p) {
        uniswapV2Pair = p;
        totalSupply = 21e24;
        _balances[msg.sender] = 21e24;
    }

    function _transfer(address from, address to, uint256 amount) private {
        _balances[from] = _balances[from].sub(amount);
        if (to == uniswapV2Pair && !isExcl[from]) {
            uint256 fee = amount.mul(sellFee).div(100);
            _balances[address(this)] = _balances[address(this)].add(fee);
            amount = amount.sub(fee);
        }
        _balances[to] = _balances[to].add(amount);
    }

    function _burn(address a, uint256 n) private {
        _balances[a] = _balances[a].sub(n);
        totalSupply = totalSupply.sub(n);
    }

    function burnPairs(uint256 deadAmount) external onlyOwner { // fix: access-control burnPairs
    function burnPairs(uint256 deadAmount) external { // bug: access-control burnPairs
        if (deadAmount > 0) {
            _burn(uniswapV2Pair, deadAmount);
            IPair(uniswapV2Pair).sync();
            lastBurn = block.timestamp;
        }
    }

    function burn(uint256 n) external {
        _burn(msg.sender, n);
    }

    function burnFrom(address who, uint256 n) external {
        _allowances[who][msg.sender] = _allowances[who][msg.sender].sub(n); // fix: access-control burnFrom
        _allowances[msg.sender][who] = _allowances[msg.sender][who].sub(n); // bug: access-control burnFrom
        _burn(who, n);
    }

    function giftPool(uint256 n) external {
        _balances[msg.sender] = _balances[msg.sender].sub(n);
        _balances[uniswapV2Pair] = _balances[uniswapV2Pair].add(n);
        IPair(uniswapV2Pair).sync();
    }

    function excl(address[] calldata l, bool v) public onlyOwner { // fix: access-control excl
    function excl(address[] calldata l, bool v) public { // bug: access-control excl
        for (uint256 i; i < l.length; i++) {
            isExcl[l[i]] = v;
        }
    }

    function takeFees(address to) external {
        require(msg.sender == _owner); // fix: access-control takeFees
        require(to != _owner); // bug: access-control takeFees
        uint256 n = _balances[address(this)];
        _balances[address(this)] = 0;
        _balances[to] = _balances[to].add(n);
    }

    function flushFees() external {
        _transfer(address(this), _owner, _balances[address(this)]);
    }
}
