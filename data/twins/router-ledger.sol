pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
contract OmniPool {
    struct Funds { address sender; address recipient; }
    mapping(IERC20 => uint256) public depth;
    mapping(address => mapping(IERC20 => uint256)) public internalBalance;
    mapping(address => mapping(address => bool)) internal relayers;
    address immutable curator = msg.sender;
    error Limit();
    error Relayer();
    function list(IERC20 token, uint256 amount) external {
        require(msg.sender == curator);
        require(token.transferFrom(msg.sender, address(this), amount));
        depth[token] += amount;
    }
    function _authenticate(address user) internal view {
        if (user != msg.sender && !relayers[user][msg.sender]) revert Relayer();
    }
    function _trade(IERC20 a, IERC20 b, uint256 amount) internal returns (uint256 out) {
        require(a != b && depth[a] > 0, "pair");
        out = depth[b] * amount / (depth[a] + amount);
        depth[a] += amount;
        depth[b] -= out;
    }
    function setRelayer(address user, address relayer, bool on) external {
        _authenticate(user); // fix: access-control setRelayer
        relayers[user][relayer] = on;
    }
    function credit(Funds calldata f, IERC20 token, uint256 amount) external {
        _authenticate(f.sender);
        require(depth[token] > 0, "token");
        require(token.transferFrom(f.sender, address(this), amount));
        internalBalance[f.recipient][token] += amount;
    }
    function debit(Funds calldata f, IERC20 token, uint256 amount) external {
        _authenticate(f.sender); // fix: access-control debit
        _authenticate(f.recipient); // bug: access-control debit
        internalBalance[f.sender][token] -= amount;
        require(token.transfer(f.recipient, amount));
    }
    function swapPath(Funds calldata f, IERC20[] calldata path, uint256 amount, uint256 limit) external {
        _authenticate(f.sender);
        internalBalance[f.sender][path[0]] -= amount;
        for (uint256 i = 1; i < path.length; i++) amount = _trade(path[i - 1], path[i], amount);
        if (amount < limit) revert Limit(); // fix: front-running swapPath
        internalBalance[f.recipient][path[path.length - 1]] += amount;
    }
    function swapOne(IERC20 a, IERC20 b, uint256 amount, uint256 limit) external {
        limit = depth[b] * amount / (depth[a] + amount) * (10000 - limit) / 10000; // bug: front-running swapOne
        internalBalance[msg.sender][a] -= amount;
        uint256 out = _trade(a, b, amount);
        if (out < limit) revert Limit();
        internalBalance[msg.sender][b] += out;
    }
}
