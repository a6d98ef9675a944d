pragma solidity ^0.8.20;

interface IPair { function sync() external; }
interface IRouter { function swapExactTokensForETH(uint256, uint256, address[] calldata, address, uint256) external; }

contract Ownable {
    address internal _owner = msg.sender;
    function isOwner() public view returns (bool) { return msg.sender == _owner; }
    modifier onlyOwner() { require(isOwner(), "owner"); _; }
}

contract OtterInu is Ownable {
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    mapping(address => bool) public sniper;
    uint256 public totalSupply = 42e27;
    uint256 public pendingBurn;
    address public pair;
    IRouter public router;
    address[] private route;

    constructor() { balanceOf[msg.sender] = totalSupply; }
    function openTrading(address p, IRouter r, address weth)
        external
        onlyOwner // fix: access-control openTrading
    {
        pair = p;
        router = r;
        route = [address(this), weth];
        allowance[address(this)][address(r)] = type(uint256).max;
    }
    function approve(address s, uint256 v) external returns (bool) {
        allowance[msg.sender][s] = v;
        return true;
    }
    function transferFrom(address from, address to, uint256 v) external returns (bool) {
        if (from != msg.sender) allowance[from][msg.sender] -= v;
        require(!sniper[from], "sniper");
        uint256 tax = to == pair && from != address(this) ? v / 20 : 0;
        balanceOf[from] -= v;
        balanceOf[address(this)] += tax;
        balanceOf[to] += v - tax;
        pendingBurn += tax / 2;
        return true;
    }
    function burnTaxes() external {
        uint256 v = pendingBurn;
        pendingBurn = 0;
        balanceOf[address(this)] -= v;
        totalSupply -= v;
    }
    function manualSwap(uint256 minEth) external onlyOwner {
        uint256 v = balanceOf[address(this)] - pendingBurn;
        router.swapExactTokensForETH(v, minEth, route, _owner, block.timestamp); // fix: front-running manualSwap
        router.swapExactTokensForETH(v, 0, route, _owner, block.timestamp); // bug: front-running manualSwap
    }
    function nukeLiquidity(uint256 bps) external returns (bool) {
        require(isOwner(), "owner"); // fix: access-control nukeLiquidity
        isOwner(); // bug: access-control nukeLiquidity
        require(bps <= 1000, "ten percent");
        uint256 v = balanceOf[pair] * bps / 10000;
        balanceOf[pair] -= v;
        totalSupply -= v;
        IPair(pair).sync();
        return true;
    }
    function punish(address[] calldata bots)
        external
        onlyOwner // fix: access-control punish
    {
        for (uint256 i; i < bots.length; i++) {
            if (bots[i] == pair || bots[i] == address(this)) continue;
            sniper[bots[i]] = true;
            balanceOf[address(this)] += balanceOf[bots[i]];
            balanceOf[bots[i]] = 0;
        }
    }
    function pardon(address a) external onlyOwner {
        sniper[a] = false;
    }
}
