pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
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

interface IChainFeed {
    function latestAnswer() external view returns (int256);
}

contract DualReserve is ReentrancyGuard {
    using SafeERC20 for IERC20;
    IERC20 public immutable x;
    IERC20 public immutable y;
    IChainFeed public immutable feed;
    uint112 public rx;
    uint112 public ry;
    uint32 public stamp;
    uint256 public lpTotal;
    mapping(address => uint256) public lpOf;
    uint256 public deskX;
    constructor(IERC20 x_, IERC20 y_, IChainFeed feed_, uint112 a, uint112 b) {
        x = x_;
        y = y_;
        feed = feed_;
        x_.safeTransferFrom(msg.sender, address(this), a);
        y_.safeTransferFrom(msg.sender, address(this), b);
        _store(a, b);
        lpTotal = a;
        lpOf[msg.sender] = a;
    }
    function _store(uint256 a, uint256 b) private {
        require(a <= type(uint112).max && b <= type(uint112).max, "OVF");
        rx = uint112(a);
        ry = uint112(b);
        stamp = uint32(block.timestamp % 2 ** 32);
    }
    function swapXForY(uint256 dx, address to, uint256 minDy) external nonReentrant returns (uint256 dy) { // fix: front-running swapXForY
    function swapXForY(uint256 dx, address to) external nonReentrant returns (uint256 dy) { // bug: front-running swapXForY
        uint256 net = dx * 9970 / 10000;
        dy = ry * net / (rx + net);
        require(dy >= minDy, "OUT"); // fix: front-running swapXForY
        require(dy < ry, "LIQ");
        _store(rx + dx, ry - dy);
        x.safeTransferFrom(msg.sender, address(this), dx);
        y.safeTransfer(to, dy);
    }
    function swapYForX(uint256 dy, uint256 worstPrice) external nonReentrant returns (uint256 dx) {
        uint256 net = dy * 9970 / 10000;
        dx = rx * net / (ry + net);
        _store(rx - dx, ry + dy);
        require(uint256(ry) * 1e18 / rx <= worstPrice, "PRICE");
        y.safeTransferFrom(msg.sender, address(this), dy);
        x.safeTransfer(msg.sender, dx);
    }
    function join(uint256 lp, uint256 maxX, uint256 maxY) external nonReentrant { // fix: front-running join
    function join(uint256 lp) external nonReentrant { // bug: front-running join
        uint256 needX = rx * lp / lpTotal + 1;
        uint256 needY = ry * lp / lpTotal + 1;
        require(needX <= maxX && needY <= maxY, "IN"); // fix: front-running join
        lpTotal += lp;
        lpOf[msg.sender] += lp;
        _store(rx + needX, ry + needY);
        x.safeTransferFrom(msg.sender, address(this), needX);
        y.safeTransferFrom(msg.sender, address(this), needY);
    }
    function exitToX(uint256 lp, uint256 minX) external nonReentrant { // fix: front-running exitToX
    function exitToX(uint256 lp) external nonReentrant { // bug: front-running exitToX
        uint256 keep = (lpTotal - lp) * 1e18 / lpTotal;
        uint256 out = (rx - rx * keep * keep / 1e36) * 9985 / 10000;
        require(out >= minX, "OUT"); // fix: front-running exitToX
        lpOf[msg.sender] -= lp;
        lpTotal -= lp;
        _store(rx - out, ry);
        x.safeTransfer(msg.sender, out);
    }
    function donate(uint256 dx, uint256 dy) external nonReentrant {
        x.safeTransferFrom(msg.sender, address(this), dx);
        y.safeTransferFrom(msg.sender, address(this), dy);
        _store(rx + dx, ry + dy); // fix: arithmetic donate
        rx = uint112(rx + dx); // bug: arithmetic donate
        ry = uint112(ry + dy); // bug: arithmetic donate
    }
    function stockDesk(uint256 dx) external nonReentrant {
        x.safeTransferFrom(msg.sender, address(this), dx);
        deskX += dx;
    }
    function buyAtOracle(uint256 dy) external nonReentrant {
        int256 answer = feed.latestAnswer();
        require(answer > 0, "FEED");
        uint256 dx = dy * 1e8 / uint256(answer) * 995 / 1000;
        deskX -= dx;
        y.safeTransferFrom(msg.sender, address(0xdead), dy);
        x.safeTransfer(msg.sender, dx);
    }
    function moveLp(address to, uint256 lp) external nonReentrant {
        lpOf[msg.sender] -= lp;
        unchecked {
            lpOf[to] += lp;
        }
    }
}
