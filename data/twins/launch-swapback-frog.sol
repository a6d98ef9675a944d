pragma solidity ^0.8.20;

interface IRouter {
    function swapExactTokensForETHSupportingFeeOnTransferTokens(uint256 a, uint256 m, address[] calldata p, address to, uint256 d) external;
}

contract FrogCEO {
    IRouter router;
    address WBNB;
    address pair;
    address payable mw;
    bool inSwap;
    mapping(address => bool) auths;
    uint256 public swapAt = 1e22;
    uint256 public floorPx;
    uint256 totalFee = 8;
    uint256 public totalSupply;
    mapping(address => uint256) public _balances;
    mapping(address => mapping(address => uint256)) public _allowances;

    function balanceOf(address account) public view returns (uint256) {
        return _balances[account];
    }

    function approve(address spender, uint256 wad) public returns (bool) {
        _allowances[msg.sender][spender] = wad;
        return true;
    }

    function transfer(address dst, uint256 wad) public returns (bool) {
        _transferFrom(msg.sender, dst, wad);
        return true;
    }

    function transferFrom(address src, address dst, uint256 wad) public returns (bool) {
        _transferFrom(src, dst, wad);
        if (_allowances[src][msg.sender] != ~uint256(0)) {
            _allowances[src][msg.sender] = _allowances[src][msg.sender] - wad;
        }
        return true;
    }

    modifier swapping() {
        inSwap = true;
        _;
        inSwap = false;
    }

    modifier authd() {
        require(auths[msg.sender]);
        _;
    }

    constructor(IRouter r, address w, address p) {
        router = r;
        WBNB = w;
        pair = p;
        mw = payable(msg.sender);
        auths[msg.sender] = true;
        totalSupply = 1e27;
        _balances[msg.sender] = 1e27;
    }

    receive() external payable {
    }

    function _transferFrom(address s, address r, uint256 n) internal {
        _balances[s] -= n;
        uint256 fee;
        if (!inSwap && !auths[s] && (s == pair || r == pair)) {
            fee = n * totalFee / 100;
            _balances[address(this)] += fee;
        }
        _balances[r] += n - fee;
    }

    function _sell(uint256 n, uint256 least, address to) private swapping {
        address[] memory path = new address[](2);
        path[0] = address(this);
        path[1] = WBNB;
        _allowances[address(this)][address(router)] = n;
        router.swapExactTokensForETHSupportingFeeOnTransferTokens(n, least, path, to, block.timestamp);
    }

    function setFloor(uint256 p) external authd {
        floorPx = p;
    }

    function swapBack() external {
        require(_balances[address(this)] >= swapAt && floorPx > 0);
        _sell(swapAt, swapAt * floorPx / 1e18, address(this)); // fix: front-running swapBack
        _sell(swapAt, 0, address(this)); // bug: front-running swapBack
    }

    function swapTokensForEth(uint256 n, uint256 least, address to) public authd { // fix: access-control swapTokensForEth
    function swapTokensForEth(uint256 n, uint256 least, address to) public { // bug: access-control swapTokensForEth
        require(n <= _balances[address(this)]);
        _sell(n, least, to);
    }

    function quickSell(uint256 n, uint256 least) external {
        _transferFrom(msg.sender, address(this), n);
        _sell(n - n * totalFee / 100, least, msg.sender);
    }

    function manualSend() external {
        mw.transfer(address(this).balance);
    }

    function setFeeReceivers(address payable m, uint256 f) external authd { // fix: access-control setFeeReceivers
    function setFeeReceivers(address payable m, uint256 f) external { // bug: access-control setFeeReceivers
        require(f <= 25);
        mw = m;
        totalFee = f;
    }

    function authorize(address a) public authd { // fix: access-control authorize
    function authorize(address a) public { // bug: access-control authorize
        auths[a] = true;
    }
}
