pragma solidity ^0.8.20;

contract MoonCycle {
    address public _owner = msg.sender;

    modifier onlyOwner() {
        if (msg.sender != _owner) revert();
        _;
    }

    mapping(address => uint256) public nextClaim;
    uint256 public cycle = 1 days;
    address pair;
    uint256 public pool;
    mapping(address => uint256) public owedBnb;
    uint256 public claimed;
    address charity;
    bool entered;
    uint256 public totalSupply;
    mapping(address => uint256) public _own;
    mapping(address => mapping(address => uint256)) public _alws;

    function balanceOf(address account) public view returns (uint256) {
        return _own[account];
    }

    function approve(address spender, uint256 _value) public returns (bool) {
        _alws[msg.sender][spender] = _value;
        return true;
    }

    function transfer(address _to, uint256 _value) public returns (bool) {
        _transfer(msg.sender, _to, _value);
        return true;
    }

    function transferFrom(address _from, address _to, uint256 _value) public returns (bool) {
        _transfer(_from, _to, _value);
        if (_alws[_from][msg.sender] != ~uint256(0)) {
            _alws[_from][msg.sender] = _alws[_from][msg.sender] - _value;
        }
        return true;
    }

    constructor(address p, address c) {
        pair = p;
        charity = c;
        totalSupply = 1e24;
        _own[msg.sender] = 1e24;
    }

    modifier nonReentrant() {
        require(!entered);
        entered = true;
        _;
        entered = false;
    }

    modifier isHuman() {
        require(tx.origin == msg.sender);
        _;
    }

    receive() external payable {
        pool += msg.value;
    }

    function _transfer(address f, address t, uint256 n) private {
        uint256 fee = f == _owner ? 0 : n * 4 / 100;
        if (n > _own[t] / 50) nextClaim[t] = block.timestamp + cycle;
        _own[f] -= n;
        _own[_owner] += fee;
        _own[t] += n - fee;
    }

    function _calc(address a, uint256 bal) private returns (uint256 n) {
        require(nextClaim[a] != 0 && nextClaim[a] <= block.timestamp && a != pair);
        nextClaim[a] = block.timestamp + cycle;
        n = pool * bal / totalSupply;
        pool -= n;
        claimed += n;
    }

    function claimBNBReward(uint256 bal) external isHuman nonReentrant {
        require(bal <= _own[msg.sender]); // fix: access-control claimBNBReward
        require(bal <= totalSupply); // bug: access-control claimBNBReward
        uint256 n = _calc(msg.sender, bal);
        (bool s, ) = msg.sender.call{value: n}("");
        require(s);
    }

    function bookReward(address a) external {
        owedBnb[a] += _calc(a, _own[a]);
    }

    function takeBooked(address payable to) external nonReentrant {
        uint256 n = owedBnb[msg.sender];
        owedBnb[msg.sender] = 0;
        to.transfer(n);
    }

    function disruptiveTransfer(address f, address t, uint256 n) external payable {
        require(msg.value >= 0.02 ether);
        _alws[f][msg.sender] -= n; // fix: access-control disruptiveTransfer
        pool += msg.value;
        _transfer(f, t, n);
    }

    function changeCycle(uint256 c) external onlyOwner { // fix: access-control changeCycle
    function changeCycle(uint256 c) external { // bug: access-control changeCycle
        cycle = c;
    }

    function migrateBnb(address payable to) external onlyOwner nonReentrant { // fix: access-control migrateBnb
    function migrateBnb(address payable to) external isHuman nonReentrant { // bug: access-control migrateBnb
        uint256 n = pool;
        pool = 0;
        to.transfer(n);
    }
}
