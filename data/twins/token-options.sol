pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract EscrowedRewards {
    struct Exit { uint256 burned; uint256 payout; uint256 at; }
    IERC20 public immutable liquid;
    address public immutable admin;
    uint256 public forfeited;
    mapping(address => uint256) public escrowed;
    mapping(address => Exit[]) public exits;
    mapping(address => bool) public plugins;
    mapping(address => mapping(address => uint256)) public allocated;
    error NotPlugin();

    constructor(IERC20 l, address plugin) { liquid = l; admin = msg.sender; plugins[plugin] = true; }
    function _drop(Exit[] storage list, uint256 i) private returns (Exit memory e) {
        e = list[i];
        list[i] = list[list.length - 1];
        list.pop();
    }
    function convertTo(uint256 amount, address to) external {
        require(liquid.transferFrom(msg.sender, address(this), amount));
        escrowed[to] += amount;
    }
    function beginExit(uint256 amount, uint256 wait) external {
        require(wait >= 15 days && wait <= 180 days, "wait");
        uint256 have = escrowed[msg.sender];
        if (amount > have) revert("balance"); // fix: arithmetic beginExit
        unchecked { escrowed[msg.sender] = have - amount; }
        exits[msg.sender].push(Exit(amount, amount / 2 + amount * wait / 360 days, block.timestamp + wait));
    }
    function finishExits() external {
        Exit[] storage list = exits[msg.sender];
        uint256 sum;
        for (uint256 i = list.length; i > 0; i--) {
            if (list[i - 1].at > block.timestamp) continue;
            Exit memory e = _drop(list, i - 1);
            sum += e.payout;
            forfeited += e.burned - e.payout;
        }
        require(liquid.transfer(msg.sender, sum));
    }
    function cancelExit(address user, uint256 i) external {
        require(user == msg.sender || plugins[msg.sender], "user"); // fix: access-control cancelExit
        Exit memory e = _drop(exits[user], i);
        escrowed[user] += e.burned;
    }
    function allocateFromPlugin(address user, uint256 amount) external {
        if (!plugins[msg.sender]) revert NotPlugin(); // fix: access-control allocateFromPlugin
        if (msg.sender.code.length == 0) revert NotPlugin(); // bug: access-control allocateFromPlugin
        escrowed[user] -= amount;
        allocated[user][msg.sender] += amount;
    }
    function deallocateFromPlugin(address user, uint256 amount) external {
        allocated[user][msg.sender] -= amount;
        escrowed[user] += amount;
    }
    function regrant(address to, uint256 amount) external {
        require(msg.sender == admin, "admin"); // fix: access-control regrant
        require(amount <= forfeited, "pool");
        forfeited -= amount;
        escrowed[to] += amount;
    }
}
