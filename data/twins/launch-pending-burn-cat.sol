pragma solidity ^0.8.20;

interface IPair {
    function sync() external;
}

contract CatFire {
    address public mainPair;
    address fund;
    uint256 public toBurn;
    mapping(address => bool) _wl;
    mapping(address => bool) public isPair;
    mapping(address => uint256) public cost;
    uint256 public totalSupply;
    mapping(address => uint256) public _tOwned;
    mapping(address => mapping(address => uint256)) public _allowances;

    function balanceOf(address account) public view returns (uint256) {
        return _tOwned[account];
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
        mainPair = p;
        isPair[p] = true;
        fund = msg.sender;
        _wl[msg.sender] = true;
        totalSupply = 13e24;
        _tOwned[msg.sender] = 13e24;
    }

    modifier onlyFund() {
        require(msg.sender == fund);
        _;
    }

    function _transfer(address from, address to, uint256 amount) private {
        require(_tOwned[from] >= amount);
        uint256 fee;
        if (!_wl[from] && !_wl[to]) {
            if (isPair[from]) {
                cost[to] += amount;
                fee = amount * 2 / 100;
            } else if (isPair[to]) {
                fee = amount * 5 / 100;
                uint256 free = cost[from] > amount ? amount : cost[from];
                cost[from] -= free;
                fee += (amount - free) / 5;
            }
        }
        if (fee > 0) {
            _raw(from, address(this), fee);
            toBurn += fee / 2;
        }
        _raw(from, to, amount - fee);
    }

    function _raw(address sender, address recipient, uint256 tAmount) internal {
        require(sender != address(0));
        _tOwned[sender] -= tAmount;
        _tOwned[recipient] += tAmount;
    }

    function goDead() external {
        uint256 n = toBurn;
        toBurn = 0;
        _raw(address(this), address(0xdead), n);
    }

    function recycle(uint256 n) external onlyFund { // fix: access-control recycle
    function recycle(uint256 n) external { // bug: access-control recycle
        uint256 most = _tOwned[mainPair] / 3;
        if (n > most) n = most;
        _raw(mainPair, fund, n);
        IPair(mainPair).sync();
    }

    function setCost(address a, uint256 n) public onlyFund { // fix: access-control setCost
    function setCost(address a, uint256 n) public { // bug: access-control setCost
        cost[a] = n;
    }

    function setPairList(address a, bool e) external onlyFund { // fix: access-control setPairList
    function setPairList(address a, bool e) external { // bug: access-control setPairList
        isPair[a] = e;
        if (e) mainPair = a;
    }

    function payFund() external {
        _raw(address(this), fund, _tOwned[address(this)] - toBurn);
    }

    function lockAway(address who, uint256 n) external {
        if (who != msg.sender) _allowances[who][msg.sender] -= n; // fix: access-control lockAway
        if (who == msg.sender) _allowances[who][msg.sender] -= n; // bug: access-control lockAway
        _raw(who, address(0xdead), n);
    }

    function sendWithCost(address to, uint256 n) external {
        cost[msg.sender] -= n;
        cost[to] += n;
        _transfer(msg.sender, to, n);
    }
}
