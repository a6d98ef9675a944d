pragma solidity ^0.8.20;

interface IERC20 { function balanceOf(address) external view returns (uint256); function transfer(address, uint256) external returns (bool); function transferFrom(address, address, uint256) external returns (bool); }
interface ISource { function provide(uint256 amount, bytes calldata data) external; }
contract StableLedger {
    IERC20 public immutable usd;
    mapping(address => uint256) public credit;
    mapping(address => uint256) public parked;
    bool private idle = true;
    constructor(IERC20 u) { usd = u; }
    modifier serial() { require(idle, "serial"); idle = false; _; idle = true; }
    function depositVia(ISource source, uint256 least, bytes calldata data) external serial {
        uint256 start = usd.balanceOf(address(this));
        source.provide(least, data);
        uint256 got = usd.balanceOf(address(this)) - start;
        require(got >= least, "short");
        credit[msg.sender] += got;
    }
    function deposit(uint256 n)
        external
        serial // fix: reentrancy depositVia
    {
        require(usd.transferFrom(msg.sender, address(this), n));
        credit[msg.sender] += n;
    }
    function withdraw(uint256 n) external serial {
        require(usd.transfer(msg.sender, n));
        credit[msg.sender] -= n;
    }
    function park(uint256 n) external { credit[msg.sender] -= n; parked[msg.sender] += n; }
    function migrate(ISource next, bytes calldata data) external {
        uint256 n = parked[msg.sender];
        require(idle);
        parked[msg.sender] = 0; // fix: reentrancy migrate
        require(usd.transfer(address(next), n));
        next.provide(n, data);
        parked[msg.sender] = 0; // bug: reentrancy migrate
    }
}
