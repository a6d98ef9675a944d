pragma solidity ^0.8.20;

interface IRouter {
    function addLiquidityETH(address t, uint256 x, uint256 mx, uint256 my, address to, uint256 d) external payable returns (uint256, uint256, uint256);
}

contract Mint314 {
    address public deployer = msg.sender;

    modifier onlyDep() {
        if (msg.sender != deployer) revert();
        _;
    }

    IRouter r;
    bool public listed;
    mapping(address => uint256) public put;
    uint256 public raised;
    uint256 constant PER = 50000;
    uint256 public stopAt;
    address pair;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function approve(address spender, uint256 _value) public returns (bool) {
        allowance[msg.sender][spender] = _value;
        return true;
    }

    function transfer(address _to, uint256 _value) public returns (bool) {
        _move(msg.sender, _to, _value);
        return true;
    }

    function transferFrom(address _from, address _to, uint256 _value) public returns (bool) {
        allowance[_from][msg.sender] -= _value;
        _move(_from, _to, _value);
        return true;
    }

    constructor(IRouter x) {
        r = x;
        stopAt = block.timestamp + 3 days;
    }

    function _move(address f, address t, uint256 n) private {
        require(listed || f == address(this));
        balanceOf[f] -= n;
        uint256 tax = t == pair && f != address(this) ? n / 50 : 0;
        balanceOf[address(0xdead)] += tax;
        balanceOf[t] += n - tax;
    }

    function _issue(address t, uint256 n) private {
        totalSupply += n;
        balanceOf[t] += n;
    }

    function mint(address to) external payable {
        require(!listed && block.timestamp < stopAt && msg.value == 0.1 ether);
        put[to] += msg.value;
        raised += msg.value;
        _issue(to, msg.value * PER);
    }

    function mintKol(address to, uint256 shares) external onlyDep { // fix: access-control mintKol
    function mintKol(address to, uint256 shares) external { // bug: access-control mintKol
        require(!listed && shares <= 100);
        _issue(to, shares * 0.1 ether * PER);
    }

    function refund() external {
        require(!listed && block.timestamp > stopAt);
        uint256 n = put[msg.sender];
        put[msg.sender] = 0;
        raised -= n;
        balanceOf[msg.sender] -= n * PER;
        totalSupply -= n * PER;
        payable(msg.sender).transfer(n);
    }

    function goLive(address lpTo, address p) external onlyDep { // fix: access-control goLive
    function goLive(address lpTo, address p) external { // bug: access-control goLive
        require(!listed && raised >= 20 ether);
        listed = true;
        pair = p;
        uint256 n = raised * PER;
        _issue(address(this), n);
        allowance[address(this)][address(r)] = n;
        r.addLiquidityETH{value: raised}(address(this), n, n, raised, lpTo, block.timestamp);
    }

    function useRouter(IRouter x) external onlyDep { // fix: access-control useRouter
    function useRouter(IRouter x) external { // bug: access-control useRouter
        require(!listed);
        r = x;
    }

    function delay(uint256 t) external {
        require(msg.sender == deployer); // fix: access-control delay
        require(t > stopAt);
        stopAt = t;
    }

    function burn(uint256 n) external {
        require(listed);
        balanceOf[msg.sender] -= n;
        totalSupply -= n;
    }
}
