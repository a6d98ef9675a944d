pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IIndex { function price() external view returns (uint256); }
contract VirtualDesk {
    struct Pos { uint256 size; uint256 cost; uint256 margin; }
    struct Request { address trader; uint256 margin; uint256 worst; }
    IERC20 immutable usd;
    IIndex immutable index;
    mapping(address => bool) public executors;
    mapping(address => Pos) public longs;
    mapping(address => mapping(address => bool)) public plugins;
    Request[] public requests;
    uint256 public vBase = 1e24;
    uint256 public vQuote = 1e27;
    constructor(IERC20 u, IIndex i, address e) { usd = u; index = i; executors[e] = true; }
    function approvePlugin(address p, bool on) external { plugins[msg.sender][p] = on; }
    function _open(address trader, uint256 margin) internal returns (uint256 size) {
        uint256 notional = margin * 2;
        size = vBase * notional / (vQuote + notional);
        vBase -= size;
        vQuote += notional;
        Pos storage p = longs[trader];
        p.size += size;
        p.cost += notional;
        p.margin += margin;
    }
    function openLong(uint256 margin, uint256 minSize) external {
        require(usd.transferFrom(msg.sender, address(this), margin));
        require(_open(msg.sender, margin) >= minSize, "impact"); // fix: front-running openLong
        _open(msg.sender, margin); // bug: front-running openLong
    }
    function closeLong(uint256 minQuote) external {
        Pos memory p = longs[msg.sender];
        delete longs[msg.sender];
        uint256 value = vQuote * p.size / (vBase + p.size);
        if (value < minQuote) revert("impact"); // fix: front-running closeLong
        vBase += p.size;
        vQuote -= value;
        if (value + p.margin > p.cost) require(usd.transfer(msg.sender, value + p.margin - p.cost));
    }
    function pluginTransfer(address account, address receiver, uint256 amount) external {
        require(plugins[account][msg.sender], "plugin"); // fix: access-control pluginTransfer
        require(usd.transferFrom(account, receiver, amount));
    }
    function queue(uint256 margin, uint256 worst) external {
        require(usd.transferFrom(msg.sender, address(this), margin));
        requests.push(Request(msg.sender, margin, worst));
    }
    function work(uint256 id) external {
        Request memory r = requests[id];
        delete requests[id];
        require(_open(r.trader, r.margin) >= r.worst, "impact");
    }
    function withdrawRequest(uint256 id, address to) external {
        Request memory r = requests[id];
        require(r.trader == msg.sender || (executors[msg.sender] && to == r.trader), "trader"); // fix: access-control withdrawRequest
        delete requests[id];
        require(usd.transfer(to, r.margin));
    }
    function addMargin(address trader, uint256 amount) external {
        require(usd.transferFrom(msg.sender, address(this), amount));
        longs[trader].margin += amount;
    }
}
