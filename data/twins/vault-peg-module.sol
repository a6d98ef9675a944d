pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IDollar { function mint(address to, uint256 n) external; function burn(address from, uint256 n) external; }
interface IMetaPool {
    function get_dy(int128 i, int128 j, uint256 dx) external view returns (uint256);
    function exchange_underlying(int128 i, int128 j, uint256 dx, uint256 minDy) external returns (uint256);
    function calc_token_amount(uint256[3] calldata a, bool add) external view returns (uint256);
    function add_liquidity(uint256[3] calldata a, uint256 minLp) external returns (uint256);
}
contract PegModule {
    IDollar immutable dollar;
    IERC20 immutable reserve;
    IMetaPool immutable meta;
    mapping(address => uint256) public wards;
    mapping(address => uint256) public bucket;
    uint256 public fees;
    address public surplus;
    modifier auth() { require(wards[msg.sender] == 1, "Peg/not-authorized"); _; }
    constructor(IDollar d, IERC20 r, IMetaPool m) { dollar = d; reserve = r; meta = m; wards[msg.sender] = 1; surplus = msg.sender; }
    function addFacilitator(address who, uint256 capacity) external auth { bucket[who] = capacity; }
    function swapIn(address usr, uint256 n) external {
        uint256 fee = n / 2000;
        fees += fee;
        require(reserve.transferFrom(msg.sender, address(this), n));
        dollar.mint(usr, n - fee);
    }
    function swapOut(address usr, uint256 n) external {
        dollar.burn(msg.sender, n); // fix: access-control swapOut
        dollar.burn(usr, n); // bug: access-control swapOut
        require(reserve.transfer(msg.sender, n));
    }
    function issue(address to, uint256 n) external {
        uint256 room = bucket[msg.sender];
        require(room != 0, "Peg/facilitator");
        require(n <= room, "Peg/capacity"); // fix: arithmetic issue
        unchecked { bucket[msg.sender] = room - n; }
        dollar.mint(to, n);
    }
    function defendPeg(uint256 n) external auth {
        reserve.approve(address(meta), n);
        uint256 least = n; // fix: front-running defendPeg
        uint256 least = meta.get_dy(1, 0, n) * 999 / 1000; // bug: front-running defendPeg
        uint256 bought = meta.exchange_underlying(1, 0, n, least);
        dollar.burn(address(this), bought);
    }
    function deepen(uint256 n, uint256 slipBps, uint256 fairLp) external auth returns (uint256) {
        uint256[3] memory amounts;
        amounts[1] = n;
        reserve.approve(address(meta), n);
        fairLp = meta.calc_token_amount(amounts, true); // bug: front-running deepen
        return meta.add_liquidity(amounts, fairLp * (10000 - slipBps) / 10000);
    }
    function drip() external {
        uint256 f = fees;
        fees = 0;
        dollar.mint(surplus, f);
    }
    function cage(address settlement)
        external
        auth // fix: access-control cage
    {
        fees = 0;
        wards[settlement] = 1;
        require(reserve.transfer(settlement, reserve.balanceOf(address(this))));
    }
}
