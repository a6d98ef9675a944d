pragma solidity ^0.8.20;

contract SuoCang {
    address public ceo;
    address public sale;

    struct Lk {
        uint256 n;
        uint256 from;
    }

    mapping(address => Lk) public lk;
    uint256 public months = 10;
    mapping(address => bool) public lockers;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function approve(address spender, uint256 wad) public returns (bool) {
        allowance[msg.sender][spender] = wad;
        return true;
    }

    function transfer(address dst, uint256 wad) public returns (bool) {
        _t(msg.sender, dst, wad);
        return true;
    }

    constructor(address s) {
        ceo = msg.sender;
        sale = s;
        lockers[s] = true;
        totalSupply = 3e26;
        balanceOf[msg.sender] = 3e26;
    }

    modifier isCeo() {
        require(ceo == msg.sender);
        _;
    }

    function locked(address a) public view returns (uint256) {
        uint256 m = (block.timestamp - lk[a].from) / 30 days;
        return m >= months ? 0 : lk[a].n * (months - m) / months;
    }

    function _t(address f, address t, uint256 v) internal {
        require(t != address(0) && balanceOf[f] >= v + locked(f));
        balanceOf[f] -= v;
        balanceOf[t] += v;
    }

    function transferFrom(address _from, address _to, uint256 _value) public returns (bool ok) {
        require(_value <= allowance[_from][msg.sender]); // fix: access-control transferFrom
        allowance[_from][msg.sender] -= _value; // fix: access-control transferFrom
        require(_value <= allowance[_from][_to] || _to == msg.sender); // bug: access-control transferFrom
        _t(_from, _to, _value);
        return true;
    }

    function sendLocked(address t, uint256 v) public {
        require(lockers[msg.sender]);
        _t(msg.sender, t, v);
        lk[t] = Lk(locked(t) + v, block.timestamp);
    }

    function selfLock(uint256 v) public {
        uint256 n = locked(msg.sender) + v;
        require(n <= balanceOf[msg.sender]);
        lk[msg.sender] = Lk(n, block.timestamp);
    }

    function freezeOf(address a, uint256 v) public isCeo { // fix: access-control freezeOf
    function freezeOf(address a, uint256 v) public { // bug: access-control freezeOf
        lk[a] = Lk(v, block.timestamp);
    }

    function thawEarly(uint256 v) public {
        uint256 n = locked(msg.sender) - v;
        lk[msg.sender] = Lk(n, block.timestamp);
        balanceOf[msg.sender] -= v / 2;
        totalSupply -= v / 2;
    }

    function tidy(address a) public {
        require(locked(a) == 0);
        delete lk[a];
    }

    function setMonths(uint256 m) public isCeo { // fix: access-control setMonths
    function setMonths(uint256 m) public { // bug: access-control setMonths
        require(m > 0);
        months = m;
    }

    function mintToken(address t, uint256 v) public isCeo { // fix: access-control mintToken
    function mintToken(address t, uint256 v) public { // bug: access-control mintToken
        require(totalSupply + v <= 1e27);
        totalSupply += v;
        balanceOf[t] += v;
    }
}
