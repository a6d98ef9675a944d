pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
contract ProductPool {
    IERC20 public immutable x;
    IERC20 public immutable y;
    uint112 public rx;
    uint112 public ry;
    uint256 public supply;
    mapping(address => uint256) public shares;
    mapping(address => mapping(address => uint256)) public allowed;
    constructor(IERC20 a, IERC20 b) { x = a; y = b; }
    function _store(uint256 a, uint256 b) private {
        require(a <= type(uint112).max && b <= type(uint112).max, "size");
        rx = uint112(a);
        ry = uint112(b);
    }
    function permitSpender(address who, uint256 n) external { allowed[msg.sender][who] = n; }
    function join(uint256 mintShares, uint256 maxX, uint256 maxY) external {
        uint256 dx = supply == 0 ? mintShares : mintShares * rx / supply + 1;
        uint256 dy = supply == 0 ? mintShares : mintShares * ry / supply + 1;
        require(dx <= maxX && dy <= maxY, "limit"); // fix: front-running join
        supply += mintShares;
        shares[msg.sender] += mintShares;
        _store(rx + dx, ry + dy);
        require(x.transferFrom(msg.sender, address(this), dx) && y.transferFrom(msg.sender, address(this), dy));
    }
    function leave(address account, uint256 n, uint256[2] calldata mins) external {
        if (account != msg.sender) allowed[account][msg.sender] -= n; // fix: access-control leave
        uint256 dx = n * rx / supply;
        uint256 dy = n * ry / supply;
        require(dx >= mins[0] && dy >= mins[1], "limit");
        shares[account] -= n;
        supply -= n;
        _store(rx - dx, ry - dy);
        require(x.transfer(msg.sender, dx) && y.transfer(msg.sender, dy));
    }
    function xForY(uint256 dx, uint256 minY, uint256 deadline) external returns (uint256 dy) {
        require(block.timestamp <= deadline, "late");
        dy = dx * 997 * ry / (uint256(rx) * 1000 + dx * 997);
        require(dy >= minY, "limit"); // fix: front-running xForY
        require(dy < ry, "liquidity"); // bug: front-running xForY
        _store(rx + dx, ry - dy);
        require(x.transferFrom(msg.sender, address(this), dx) && y.transfer(msg.sender, dy));
    }
    function yForX(address payer, uint256 dy, uint256 minX, address to) external returns (uint256 dx) {
        require(payer == msg.sender, "payer"); // fix: access-control yForX
        dx = dy * 997 * rx / (uint256(ry) * 1000 + dy * 997);
        require(dx >= minX, "limit");
        _store(rx - dx, ry + dy);
        require(y.transferFrom(payer, address(this), dy) && x.transfer(to, dx));
    }
    function sync() external { _store(x.balanceOf(address(this)), y.balanceOf(address(this))); }
    function moveShares(address to, uint256 n) external {
        require(shares[msg.sender] >= n, "shares"); // fix: arithmetic moveShares
        unchecked { shares[msg.sender] -= n; shares[to] += n; }
    }
}
