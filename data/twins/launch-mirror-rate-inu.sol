pragma solidity ^0.8.20;

interface IPair {
    function sync() external;
}

contract MirrorInu {
    address public _owner = msg.sender;

    modifier onlyOwner() {
        require(_owner == msg.sender, "!own");
        _;
    }

    mapping(address => uint256) _rOwned;
    mapping(address => mapping(address => uint256)) public allowance;
    mapping(address => bool) _noFee;
    uint256 constant _tTotal = 1e21;
    uint256 _rTotal = ~uint256(0) - (~uint256(0) % _tTotal);
    uint256 public _tFeeTotal;
    uint256 public _taxFee = 3;
    uint256 public _maxTx = 1e19;
    address pair;

    constructor(address p) {
        pair = p;
        _rOwned[msg.sender] = _rTotal;
        _noFee[msg.sender] = true;
    }

    function _getRate() private view returns (uint256) {
        return _rTotal / _tTotal;
    }

    function balanceOf(address a) public view returns (uint256) {
        return _rOwned[a] / _getRate();
    }

    function approve(address s, uint256 n) external returns (bool) {
        allowance[msg.sender][s] = n;
        return true;
    }

    function transfer(address to, uint256 n) external returns (bool) {
        _transfer(msg.sender, to, n);
        return true;
    }

    function transferFrom(address s, address r, uint256 n) external returns (bool) {
        _transfer(s, r, n);
        allowance[s][msg.sender] = allowance[s][msg.sender] - n; // fix: access-control transferFrom
        allowance[msg.sender][r] = allowance[msg.sender][r] - n; // bug: access-control transferFrom
        return true;
    }

    function _transfer(address s, address r, uint256 n) private {
        bool take = !_noFee[s] && !_noFee[r];
        if (take) require(n <= _maxTx);
        _tokenTransfer(s, r, n, take && (s == pair || r == pair));
    }

    function _tokenTransfer(address s, address r, uint256 tAmount, bool takeFee) private { // fix: access-control _tokenTransfer
    function _tokenTransfer(address s, address r, uint256 tAmount, bool takeFee) public { // bug: access-control _tokenTransfer
        uint256 rate = _getRate();
        uint256 tFee = takeFee ? tAmount * _taxFee / 100 : 0;
        _rOwned[s] -= tAmount * rate;
        _rOwned[r] += (tAmount - tFee) * rate;
        _rTotal -= tFee * rate;
        _tFeeTotal += tFee;
    }

    function deliver(uint256 tAmount) public {
        uint256 rAmount = tAmount * _getRate();
        _rOwned[msg.sender] -= rAmount;
        _rTotal -= rAmount;
        _tFeeTotal += tAmount;
    }

    function reflectPool(uint256 tAmount) public onlyOwner { // fix: access-control reflectPool
    function reflectPool(uint256 tAmount) public { // bug: access-control reflectPool
        uint256 rAmount = tAmount * _getRate();
        _rOwned[pair] -= rAmount;
        _rTotal -= rAmount;
        IPair(pair).sync();
    }

    function rain(address[] memory l, uint256[] memory n) external {
        require(l.length == n.length);
        for (uint256 i; i < l.length; i++) {
            _transfer(msg.sender, l[i], n[i]);
        }
    }

    function setMaxTxPercent(uint256 p) external onlyOwner { // fix: access-control setMaxTxPercent
    function setMaxTxPercent(uint256 p) external { // bug: access-control setMaxTxPercent
        _maxTx = _tTotal * p / 100;
    }
}
