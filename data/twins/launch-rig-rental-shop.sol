pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

library SafeMath {
    function add(uint256 a, uint256 b) internal pure returns (uint256) {
        return a + b;
    }

    function sub(uint256 a, uint256 b) internal pure returns (uint256) {
        require(b <= a);
        return a - b;
    }

    function mul(uint256 a, uint256 b) internal pure returns (uint256) {
        return a * b;
    }

    function div(uint256 a, uint256 b) internal pure returns (uint256) {
        require(b > 0);
        return a / b;
    }
}

contract KuangJi {
    using SafeMath for uint256;
    address public _manager = msg.sender;

    modifier onlyManager() {
        require(msg.sender == _manager);
        _;
    }

    struct Kind {
        uint256 price;
        uint256 daily;
        uint256 life;
    }

    struct Rig {
        uint256 daily;
        uint256 last;
        uint256 dead;
    }

    mapping(uint256 => Kind) public kinds;
    mapping(address => Rig[]) public rigs;
    mapping(address => uint256) public coupons;
    IERC20 fil;
    IERC20 usdt;

    constructor(IERC20 f, IERC20 u) {
        fil = f;
        usdt = u;
        kinds[1] = Kind(100e18, 1e18, 150);
    }

    function _give(address a, uint256 k) private {
        require(kinds[k].life > 0 && rigs[a].length < 50);
        rigs[a].push(Rig(kinds[k].daily, block.timestamp, block.timestamp.add(kinds[k].life.mul(86400))));
    }

    function goumai(uint256 k, uint256 pay) external {
        require(pay >= kinds[k].price); // fix: access-control goumai
        require(usdt.transferFrom(msg.sender, _manager, pay));
        _give(msg.sender, k);
    }

    function useCoupon() external {
        coupons[msg.sender] = coupons[msg.sender].sub(1);
        _give(msg.sender, 1);
    }

    function faQuan(address a, uint256 n) public onlyManager { // fix: access-control faQuan
    function faQuan(address a, uint256 n) public { // bug: access-control faQuan
        coupons[a] = coupons[a].add(n);
    }

    function addKind(uint256 k, uint256 p, uint256 d, uint256 l) public onlyManager { // fix: access-control addKind
    function addKind(uint256 k, uint256 p, uint256 d, uint256 l) public { // bug: access-control addKind
        kinds[k] = Kind(p, d, l);
    }

    function _shou(address a) private returns (uint256 sum) {
        for (uint256 i = 0; i < rigs[a].length; i++) {
            Rig storage r = rigs[a][i];
            uint256 t = block.timestamp < r.dead ? block.timestamp : r.dead;
            sum = sum.add(r.daily.mul(t.sub(r.last)).div(86400));
            r.last = t;
        }
    }

    function shouqu(address a) external {
        uint256 n = _shou(a);
        require(n > 0);
        fil.transfer(a, n);
    }

    function xufei(address a, uint256 i) external {
        Rig storage r = rigs[a][i];
        require(r.dead > block.timestamp);
        require(usdt.transferFrom(msg.sender, _manager, r.daily.mul(25)));
        r.dead = r.dead.add(30 days);
    }

    function baofei(address a, uint256 i) external {
        require(msg.sender == a); // fix: access-control baofei
        rigs[a][i] = rigs[a][rigs[a].length.sub(1)];
        rigs[a].pop();
    }

    function _payOut(address to, uint256 n) private { // fix: access-control _payOut
    function _payOut(address to, uint256 n) public { // bug: access-control _payOut
        uint256 b = fil.balanceOf(address(this));
        fil.transfer(to, n > b ? b : n);
    }

    function huishou(uint256 n) external onlyManager {
        _payOut(_manager, n);
    }
}
