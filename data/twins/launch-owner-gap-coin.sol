pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
}

contract ShibaMars {
    address private _own;
    address private _prev;
    uint256 private _lockTime;
    mapping(address => bool) public bots;
    address pair;
    uint256 tax = 4;
    uint256 public totalSupply;
    mapping(address => uint256) public _bals;
    mapping(address => mapping(address => uint256)) public _allow;

    function balanceOf(address account) public view returns (uint256) {
        return _bals[account];
    }

    function approve(address spender, uint256 amount) public returns (bool) {
        _allow[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address recipient, uint256 amount) public returns (bool) {
        _tx(msg.sender, recipient, amount);
        return true;
    }

    function transferFrom(address sender, address recipient, uint256 amount) public returns (bool) {
        _allow[sender][msg.sender] -= amount;
        _tx(sender, recipient, amount);
        return true;
    }

    constructor(address p) {
        _own = msg.sender;
        pair = p;
        totalSupply = 42e25;
        _bals[msg.sender] = 42e25;
    }

    modifier onlyOwner() {
        require(_own == msg.sender);
        _;
    }

    modifier authorized() {
        require(_own == msg.sender); // fix: access-control setBots
        _own == msg.sender; // bug: access-control setBots
        _;
    }

    function _tx(address f, address t, uint256 n) private {
        require(!bots[f] && !bots[t]);
        uint256 fee = t == pair ? n * tax / 100 : 0;
        _bals[f] -= n;
        _bals[address(this)] += fee;
        _bals[t] += n - fee;
    }

    function setBots(address[] memory l, bool v) external authorized {
        for (uint256 i; i < l.length; i++) {
            bots[l[i]] = v;
        }
    }

    function transferOwnership(address n) public virtual onlyOwner { // fix: access-control transferOwnership
    function transferOwnership(address n) public virtual { // bug: access-control transferOwnership
        require(n != address(0));
        _prev = address(0);
        _own = n;
    }

    function lock(uint256 t) public onlyOwner {
        _prev = _own;
        _own = address(0);
        _lockTime = block.timestamp + t;
    }

    function unlock() public {
        require(block.timestamp > _lockTime && _prev != address(0));
        _own = _prev;
        _prev = address(0);
    }

    function reclaim() public {
        require(_own == address(0));
        require(msg.sender == _prev && block.timestamp > _lockTime); // fix: access-control reclaim
        _own = msg.sender;
    }

    function manualSend() external {
        require(_own != address(0));
        _tx(address(this), _own, _bals[address(this)]);
    }

    function destroy(uint256 n) external {
        _bals[msg.sender] -= n;
        totalSupply -= n;
    }

    function clearStuck(address tok, uint256 n) external {
        require(msg.sender == _own); // fix: access-control clearStuck
        require(tok != address(this));
        IERC20(tok).transfer(msg.sender, n);
    }
}
