pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

contract TermNotes is ReentrancyGuard {
    using SafeERC20 for IERC20;

    struct Series {
        uint256 maturity;
        uint256 supply;
        uint256 cash;
        bool settled;
    }

    mapping(bytes6 => Series) public series;
    mapping(bytes6 => mapping(address => uint256)) public notes;
    mapping(bytes4 => mapping(address => bool)) public access;
    uint256 public stored;
    IERC20 public immutable base;
    address public immutable root;

    constructor(IERC20 base_, address root_) {
        base = base_;
        root = root_;
    }

    modifier auth() {
        require(access[msg.sig][msg.sender] || msg.sender == root);
        _;
    }

    function allow(bytes4 sig, address who) external auth {
        access[sig][who] = true;
    }

    function addSeries(bytes6 id, uint256 maturity) external auth { // fix: access-control addSeries
    function addSeries(bytes6 id, uint256 maturity) external { // bug: access-control addSeries
        require(maturity > block.timestamp);
        series[id].maturity = maturity;
    }

    function pour(bytes6 id, address to, uint256 art) external auth nonReentrant { // fix: access-control pour
    function pour(bytes6 id, address to, uint256 art) external nonReentrant { // bug: access-control pour
        require(block.timestamp < series[id].maturity);
        series[id].supply += art;
        notes[id][to] += art;
    }

    function exitJoin(address to, uint256 wad) external auth nonReentrant { // fix: access-control exitJoin
    function exitJoin(address to, uint256 wad) external nonReentrant { // bug: access-control exitJoin
        stored -= wad;
        base.safeTransfer(to, wad);
    }

    function grab(bytes6 id, address from, address to) external auth { // fix: access-control grab
    function grab(bytes6 id, address from, address to) external { // bug: access-control grab
        uint256 bal = notes[id][from];
        notes[id][from] = 0;
        notes[id][to] += bal;
    }

    function mintWithBase(bytes6 id, address to) external nonReentrant returns (uint256 wad) {
        require(block.timestamp < series[id].maturity);
        wad = base.balanceOf(address(this)) - stored;
        stored += wad;
        series[id].supply += wad;
        notes[id][to] += wad;
    }

    function mature(bytes6 id) external {
        Series storage s = series[id];
        require(s.maturity != 0 && block.timestamp >= s.maturity);
        s.settled = true;
    }

    function redeem(bytes6 id, address to, uint256 wad) external nonReentrant {
        require(series[id].settled);
        notes[id][msg.sender] -= wad;
        series[id].supply -= wad;
        stored -= wad;
        base.safeTransfer(to, wad);
    }
}
