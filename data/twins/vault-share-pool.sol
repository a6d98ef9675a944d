pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

contract SharePool {
    IERC20 public immutable asset;
    address public immutable governance;
    uint256 public idle;
    uint256 public deployed;
    uint256 public supply;
    mapping(address => uint256) public shares;
    mapping(address => mapping(address => uint256)) public allowance;
    struct Line { bool active; uint256 ceiling; uint256 debt; }
    mapping(address => Line) public lines;
    event Withdraw(address caller, address receiver, address holder, uint256 assets);
    constructor(IERC20 a) { asset = a; governance = msg.sender; }
    function addStrategy(address s, uint256 ceiling) external {
        require(msg.sender == governance, "governance");
        lines[s].active = true;
        lines[s].ceiling = ceiling;
    }
    function approve(address spender, uint256 n) external returns (bool) {
        allowance[msg.sender][spender] = n;
        return true;
    }
    function deposit(uint256 assets, address receiver) external returns (uint256 n) {
        n = assets * (supply + 1e6) / (idle + deployed + 1);
        require(n > 0, "dust");
        require(asset.transferFrom(msg.sender, address(this), assets));
        idle += assets;
        supply += n;
        shares[receiver] += n;
    }
    function redeem(uint256 n, address receiver, address holder) external returns (uint256 assets) {
        if (msg.sender != holder) _spend(holder, msg.sender, n); // fix: access-control redeem
        assets = n * (idle + deployed + 1) / (supply + 1e6);
        _exit(holder, receiver, n, assets);
    }
    function withdraw(uint256 assets, address receiver, address holder) external returns (uint256 n) {
        n = (assets * (supply + 1e6) + idle + deployed) / (idle + deployed + 1);
        if (msg.sender != holder) _spend(holder, msg.sender, n); // fix: access-control withdraw
        if (receiver == address(0)) receiver = holder; // bug: access-control withdraw
        _exit(holder, receiver, n, assets);
    }
    function draw(uint256 amount) external {
        Line storage l = lines[msg.sender];
        require(l.active && l.debt + amount <= l.ceiling, "line"); // fix: access-control draw
        l.debt += amount;
        idle -= amount;
        deployed += amount;
        require(asset.transfer(msg.sender, amount));
    }
    function report(address strategy, uint256 gain, uint256 loss) external {
        Line storage l = lines[strategy];
        require(l.active, "inactive");
        require(msg.sender == strategy, "strategy"); // fix: access-control report
        l.debt = l.debt + gain - loss;
        deployed = deployed + gain - loss;
    }
    function repay(address strategy, uint256 amount) external {
        require(asset.transferFrom(msg.sender, address(this), amount));
        lines[strategy].debt -= amount;
        deployed -= amount;
        idle += amount;
    }
    function _spend(address holder, address spender, uint256 n) internal {
        uint256 a = allowance[holder][spender];
        if (a != type(uint256).max) allowance[holder][spender] = a - n;
    }
    function _exit(address holder, address receiver, uint256 n, uint256 assets) internal {
        shares[holder] -= n;
        supply -= n;
        idle -= assets;
        require(asset.transfer(receiver, assets));
        emit Withdraw(msg.sender, receiver, holder, assets);
    }
}
