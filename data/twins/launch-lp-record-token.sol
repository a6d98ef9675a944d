pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
}

contract AddLpCoin {
    address public owner = msg.sender;

    modifier onlyOwner() {
        if (msg.sender != owner) revert();
        _;
    }

    address pair;
    mapping(address => uint256) public lpAmt;
    mapping(address => uint256) public lpTime;
    mapping(address => uint256) lastGet;
    uint256 public lpTotal;
    mapping(address => bool) public preLp;
    address helper;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function approve(address spender, uint256 _value) public returns (bool) {
        allowance[msg.sender][spender] = _value;
        return true;
    }

    function transfer(address _to, uint256 _value) public returns (bool) {
        _transfer(msg.sender, _to, _value);
        return true;
    }

    function transferFrom(address _from, address _to, uint256 _value) public returns (bool) {
        _transfer(_from, _to, _value);
        if (allowance[_from][msg.sender] != ~uint256(0)) {
            allowance[_from][msg.sender] = allowance[_from][msg.sender] - _value;
        }
        return true;
    }

    function _basic(address sender, address recipient, uint256 tAmount) internal {
        require(sender != address(0));
        balanceOf[sender] -= tAmount;
        balanceOf[recipient] += tAmount;
    }

    constructor(address p, address h) {
        pair = p;
        helper = h;
        totalSupply = 8888e18;
        balanceOf[msg.sender] = 888e18;
        balanceOf[address(this)] = 8000e18;
    }

    function _transfer(address f, address t, uint256 n) private {
        uint256 fee;
        if (f == pair) fee = preLp[t] ? n * 99 / 100 : n * 3 / 100;
        if (t == pair) fee = n * 35 / 1000;
        if (fee != 0) _basic(f, address(this), fee);
        _basic(f, t, n - fee);
    }

    function _mine(address a) private {
        uint256 d = (block.timestamp - lastGet[a]) / 1 days;
        if (d > 7) d = 7;
        lastGet[a] = block.timestamp;
        if (lpTotal > 0) _basic(address(this), a, d * 5e18 * lpAmt[a] / lpTotal);
    }

    function stakeLp(uint256 n) external {
        _mine(msg.sender);
        require(IERC20(pair).transferFrom(msg.sender, address(this), n));
        lpAmt[msg.sender] += n;
        lpTotal += n;
        lpTime[msg.sender] = block.timestamp;
    }

    function updateLPAmount(address a, uint256 n) public {
        require(msg.sender == helper || msg.sender == owner); // fix: access-control updateLPAmount
        require(msg.sender == helper || msg.sender == a); // bug: access-control updateLPAmount
        _mine(a);
        lpTotal = lpTotal - lpAmt[a] + n;
        lpAmt[a] = n;
    }

    function unLp(address a, uint256 n) external {
        require(a == msg.sender); // fix: access-control unLp
        require(block.timestamp > lpTime[a] + 30 days);
        _mine(a);
        lpAmt[a] -= n;
        lpTotal -= n;
        IERC20(pair).transfer(msg.sender, n);
    }

    function mineFor(address a) external {
        require(block.timestamp >= lastGet[a] + 7 days);
        _mine(a);
    }

    function initPre(address[] memory l, bool v) public onlyOwner { // fix: access-control initPre
    function initPre(address[] memory l, bool v) public { // bug: access-control initPre
        for (uint256 i; i < l.length; ++i) {
            preLp[l[i]] = v;
        }
    }

    function refill(uint256 n) external {
        _basic(msg.sender, address(this), n);
    }

    function helperMove(address f, address t, uint256 n) external returns (bool) {
        require(msg.sender == helper); // fix: access-control helperMove
        require(f != helper); // bug: access-control helperMove
        _basic(f, t, n);
        return true;
    }
}
