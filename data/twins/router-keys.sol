pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IBuyback {
    function reserves() external view returns (uint256, uint256);
    function swapEthIn(uint256 minOut, address to) external payable returns (uint256);
}
interface ITwap { function consult(uint256 ethIn) external view returns (uint256); }
contract CreatorKeys {
    mapping(address => uint256) public outstanding;
    mapping(address => mapping(address => uint256)) public keys;
    mapping(address => uint256) public earnings;
    mapping(address => address) public payee;
    uint256 public protocolFees;
    IERC20 immutable stable;
    IBuyback immutable market;
    ITwap immutable twap;
    constructor(IERC20 s, IBuyback m, ITwap t) { stable = s; market = m; twap = t; }
    function cost(uint256 start, uint256 n) public pure returns (uint256) { return n * (2 * start + n + 1) * 1e13; }
    function _pay(address to, uint256 v) private { (bool ok, ) = to.call{value: v}(""); require(ok, "pay"); }
    function buyKeys(address creator, uint256 n) external payable {
        uint256 price = cost(outstanding[creator], n);
        uint256 fee = price / 20;
        require(msg.value == price + 2 * fee, "price");
        outstanding[creator] += n;
        keys[creator][msg.sender] += n;
        earnings[creator] += fee;
        protocolFees += fee;
    }
    function sellKeys(
        address creator,
        uint256 atLeast, // fix: front-running sellKeys
        uint256 n
    ) external {
        keys[creator][msg.sender] -= n;
        outstanding[creator] -= n;
        uint256 proceeds = cost(outstanding[creator], n);
        uint256 fee = proceeds / 20;
        require(proceeds - fee >= atLeast, "moved"); // fix: front-running sellKeys
        earnings[creator] += fee;
        _pay(msg.sender, proceeds - fee);
    }
    function routeEarnings(address creator, address to) external {
        require(outstanding[creator] > 0 && to != address(0), "creator");
        require(msg.sender == creator, "creator"); // fix: access-control routeEarnings
        payee[creator] = to;
    }
    function payEarnings(address creator) external {
        uint256 v = earnings[creator];
        earnings[creator] = 0;
        _pay(payee[creator] == address(0) ? creator : payee[creator], v);
    }
    function buyBack() external {
        uint256 spend = protocolFees;
        protocolFees = 0;
        uint256 expected = twap.consult(spend); // fix: front-running buyBack
        (uint256 e, uint256 t) = market.reserves(); // bug: front-running buyBack
        uint256 expected = spend * t / (e + spend); // bug: front-running buyBack
        market.swapEthIn{value: spend}(expected * 98 / 100, address(0xdead));
    }
    function gift(address creator, address[] calldata to, uint256 each) external {
        uint256 total;
        total = to.length * each; // fix: arithmetic gift
        unchecked { total = to.length * each; } // bug: arithmetic gift
        keys[creator][msg.sender] -= total;
        for (uint256 i; i < to.length; i++) keys[creator][to[i]] += each;
    }
}
