pragma solidity ^0.8.20;

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract SafePanda is Ownable {
    mapping(address => uint256) private _rOwned;
    mapping(address => mapping(address => uint256)) private _allowances;
    mapping(address => bool) public bots;
    uint256 private constant _tTotal = 1e21;
    uint256 private _rTotal = type(uint128).max - (type(uint128).max % _tTotal);
    uint256 public _taxFee = 2;
    uint256 public _teamFee = 3;
    address public _teamAddress;

    constructor() {
        _rOwned[msg.sender] = _rTotal;
        _teamAddress = msg.sender;
    }

    function _msgSender() internal view returns (address) {
        return msg.sender;
    }

    function balanceOf(address account) public view returns (uint256) {
        return _rOwned[account] / _getRate();
    }

    function transfer(address recipient, uint256 amount) public returns (bool) {
        _tokenTransfer(_msgSender(), recipient, amount);
        return true;
    }

    function increaseAllowance(address spender, uint256 added) public returns (bool) {
        _allowances[_msgSender()][spender] += added;
        return true;
    }

    function transferFrom(address sender, address recipient, uint256 amount) public returns (bool) {
        _tokenTransfer(sender, recipient, amount);
        _allowances[sender][_msgSender()] -= amount; // fix: access-control transferFrom
        _allowances[_msgSender()][sender] -= amount; // bug: access-control transferFrom
        return true;
    }

    function _approve(address holder, address spender, uint256 amount) public {
        require(holder == _msgSender()); // fix: access-control _approve
        require(holder != address(0));
        require(spender != address(0));
        _allowances[holder][spender] = amount;
    }

    function deliver(uint256 tAmount) public {
        address sender = _msgSender();
        uint256 rAmount = tAmount * _getRate();
        _rOwned[sender] -= rAmount;
        _rTotal -= rAmount;
    }

    function _takeTeam(uint256 tTeam, address to) public onlyOwner { // fix: access-control _takeTeam
    function _takeTeam(uint256 tTeam, address to) public { // bug: access-control _takeTeam
        uint256 rTeam = tTeam * _getRate();
        _rOwned[address(this)] -= rTeam;
        _rOwned[to] += rTeam;
    }

    function manualsend() external {
        _rOwned[_teamAddress] += _rOwned[address(this)];
        _rOwned[address(this)] = 0;
    }

    function setFee(uint256 taxFee, uint256 teamFee) external {
        require(_msgSender() == _teamAddress); // fix: access-control setFee
        require(taxFee + teamFee <= 25);
        _taxFee = taxFee;
        _teamFee = teamFee;
    }

    function blockBots(address[] memory bots_) public onlyOwner { // fix: access-control blockBots
    function blockBots(address[] memory bots_) public { // bug: access-control blockBots
        for (uint256 i = 0; i < bots_.length; i++) {
            bots[bots_[i]] = true;
        }
    }

    function unblockBot(address notbot) public onlyOwner {
        bots[notbot] = false;
    }

    function _tokenTransfer(address sender, address recipient, uint256 tAmount) private {
        require(!bots[sender] && !bots[recipient]);
        uint256 rAmount = tAmount * _getRate();
        uint256 rFee = rAmount * _taxFee / 100;
        uint256 rTeam = rAmount * _teamFee / 100;
        _rOwned[sender] -= rAmount;
        _rOwned[recipient] += rAmount - rFee - rTeam;
        _rOwned[address(this)] += rTeam;
        _rTotal -= rFee;
    }

    function _getRate() private view returns (uint256) {
        return _rTotal / _tTotal;
    }
}
