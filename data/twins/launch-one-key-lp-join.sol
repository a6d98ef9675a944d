pragma solidity ^0.8.20;

interface IRouter {
    function swapExactTokensForTokens(uint256 a, uint256 m, address[] calldata p, address to, uint256 d) external returns (uint256[] memory);
    function addLiquidity(address a, address b, uint256 x, uint256 y, uint256 mx, uint256 my, address to, uint256 d) external returns (uint256, uint256, uint256);
    function removeLiquidity(address a, address b, uint256 l, uint256 mx, uint256 my, address to, uint256 d) external returns (uint256, uint256);
}

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function approve(address s, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract YiJian {
    IRouter R;
    address usdt;
    address coin;
    address lp;
    address own;
    mapping(address => uint256) public lpOf;
    mapping(address => uint256) public outAt;
    uint256 public booked;
    mapping(address => address) public tj;

    constructor(IRouter r, address u, address c, address l) {
        R = r;
        usdt = u;
        coin = c;
        lp = l;
        own = msg.sender;
        IERC20(u).approve(address(r), ~uint256(0));
        IERC20(c).approve(address(r), ~uint256(0));
        IERC20(l).approve(address(r), ~uint256(0));
    }

    function _pool(address to, uint256 u, uint256 c, uint256 mu, uint256 mc) private {
        (, , uint256 l) = R.addLiquidity(usdt, coin, u, c, mu, mc, address(this), block.timestamp);
        lpOf[to] += l;
        booked += l;
    }

    function canYu(uint256 u, uint256 least, uint256 mu, uint256 mc, address p) external {
        require(IERC20(usdt).transferFrom(msg.sender, address(this), u));
        if (tj[msg.sender] == address(0) && p != msg.sender) tj[msg.sender] = p;
        address[] memory path = new address[](2);
        path[0] = usdt;
        path[1] = coin;
        uint256 c = R.swapExactTokensForTokens(u / 2, least, path, address(this), block.timestamp)[1]; // fix: front-running canYu
        uint256 c = R.swapExactTokensForTokens(u / 2, 0, path, address(this), block.timestamp)[1]; // bug: front-running canYu
        _pool(msg.sender, u / 2, c, mu, mc);
        outAt[msg.sender] = block.timestamp + 15 days;
    }

    function peiZi(address to, uint256 u, uint256 c, uint256 mu, uint256 mc) external {
        require(msg.sender == own); // fix: access-control peiZi
        require(u <= IERC20(usdt).balanceOf(address(this)) && c <= IERC20(coin).balanceOf(address(this)));
        _pool(to, u, c, mu, mc);
    }

    function cunLp(address to, uint256 l) external {
        require(IERC20(lp).transferFrom(msg.sender, address(this), l));
        lpOf[to] += l;
        booked += l;
    }

    function cheChi(uint256 l, uint256 mu, uint256 mc, address to) external {
        require(block.timestamp > outAt[msg.sender]);
        lpOf[msg.sender] -= l;
        booked -= l;
        R.removeLiquidity(usdt, coin, l, mu, mc, to, block.timestamp);
    }

    function buLp(address a) external {
        require(own == msg.sender); // fix: access-control buLp
        uint256 x = IERC20(lp).balanceOf(address(this)) - booked;
        lpOf[a] += x;
        booked += x;
    }

    function lingTou() external {
        IERC20(coin).transfer(own, IERC20(coin).balanceOf(address(this)));
    }

    function gaiQi(address a, uint256 t) external {
        require(msg.sender == own); // fix: access-control gaiQi
        require(msg.sender == own || msg.sender == a); // bug: access-control gaiQi
        outAt[a] = t;
    }
}
