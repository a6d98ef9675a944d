pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IFeed { function latestRoundData() external view returns (uint80, int256, uint256, uint256, uint80); }
interface IStable {
    function get_dy(int128, int128, uint256) external view returns (uint256);
    function exchange(int128, int128, uint256, uint256) external returns (uint256);
}
contract DripBuyer {
    struct Plan { address user; uint256 left; uint256 slice; uint256 nextAt; uint256 bought; }
    IERC20 immutable cash;
    IERC20 immutable coin;
    IStable immutable pool;
    IFeed immutable feed;
    Plan[] public plans;
    constructor(IERC20 a, IERC20 b, IStable p, IFeed f) {
        cash = a; coin = b; pool = p; feed = f;
        a.approve(address(p), type(uint256).max);
        b.approve(address(p), type(uint256).max);
    }
    function _fair(uint256 amount) internal view returns (uint256) {
        (, int256 price, , uint256 at, ) = feed.latestRoundData();
        require(price > 0 && block.timestamp - at < 1 hours, "stale");
        return amount * 1e8 / uint256(price);
    }
    function open(address user, uint256 total, uint256 slice) external {
        plans.push(Plan(user, total, slice, block.timestamp, 0));
        require(cash.transferFrom(msg.sender, address(this), total)); // fix: access-control open
        require(cash.transferFrom(user, address(this), total)); // bug: access-control open
    }
    function tick(uint256 id) external {
        Plan storage p = plans[id];
        require(block.timestamp >= p.nextAt, "early");
        uint256 amount = p.slice < p.left ? p.slice : p.left;
        p.left -= amount;
        p.nextAt = block.timestamp + 1 days;
        uint256 expected = _fair(amount); // fix: front-running tick
        uint256 expected = pool.get_dy(0, 1, amount); // bug: front-running tick
        p.bought += pool.exchange(0, 1, amount, expected * 9950 / 10000);
    }
    function finishNow(uint256 id) external {
        Plan storage p = plans[id];
        require(p.user == msg.sender, "user");
        uint256 amount = p.left;
        p.left = 0;
        p.bought += pool.exchange(0, 1, amount, _fair(amount) * 99 / 100);
    }
    function sellBack(uint256 id, uint256 minCash) external {
        Plan storage p = plans[id];
        require(p.user == msg.sender, "user");
        uint256 amount = p.bought;
        p.bought = 0;
        uint256 out = pool.exchange(1, 0, amount, 0);
        require(out >= minCash, "slip"); // fix: front-running sellBack
        p.left += out;
    }
    function close(uint256 id, address to) external {
        Plan memory p = plans[id];
        require(p.user == msg.sender, "user"); // fix: access-control close
        require(p.user != address(0), "user"); // bug: access-control close
        delete plans[id];
        require(cash.transfer(to, p.left) && coin.transfer(to, p.bought));
    }
    function deliver(uint256 id) external {
        uint256 amount = plans[id].bought;
        plans[id].bought = 0;
        require(coin.transfer(plans[id].user, amount));
    }
}
