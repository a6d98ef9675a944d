pragma solidity ^0.8.20;

interface IOld {
    function transferFrom(address, address, uint256) external returns (bool);
    function burn(uint256) external;
    function balanceOf(address) external view returns (uint256);
}
interface INew { function mint(address, uint256) external; function setMinter(address) external; }

contract TokenSwapover {
    IOld public immutable oldCoin;
    INew public immutable newCoin;
    address public immutable multisig;
    address public immutable messenger;
    uint256 public immutable cutoff;
    uint256 public migrated;
    mapping(bytes32 => bool) public relayed;
    mapping(address => uint256) public bonus;
    event Swapped(address indexed to, uint256 amount);

    constructor(IOld o, INew n, address m) {
        (oldCoin, newCoin, messenger) = (o, n, m);
        multisig = msg.sender;
        cutoff = block.timestamp + 180 days;
    }
    function _issue(address to, uint256 amount) internal {
        require(block.timestamp < cutoff, "over");
        if (migrated < 1e24) bonus[to] += amount;
        migrated += amount;
        newCoin.mint(to, amount * 100);
        emit Swapped(to, amount);
    }
    function swap(uint256 amount, address to) external {
        require(oldCoin.transferFrom(msg.sender, address(this), amount));
        _issue(to, amount);
    }
    function swapAll(address holder) external {
        require(holder == msg.sender, "holder"); // fix: access-control swapAll
        uint256 amount = oldCoin.balanceOf(holder);
        require(oldCoin.transferFrom(holder, address(this), amount));
        _issue(msg.sender, amount);
    }
    function onTokenTransfer(address from, uint256 amount, bytes calldata memo) external returns (bool) {
        require(msg.sender == address(oldCoin), "token"); // fix: access-control onTokenTransfer
        _issue(memo.length > 0 ? abi.decode(memo, (address)) : from, amount);
        return true;
    }
    function receiveMessage(address origin, bytes calldata payload) external {
        require(msg.sender == messenger, "messenger"); // fix: access-control receiveMessage
        require(origin == address(this), "peer");
        bytes32 id = keccak256(payload);
        require(!relayed[id], "replay");
        relayed[id] = true;
        (address to, uint256 amount,) = abi.decode(payload, (address, uint256, uint256));
        _issue(to, amount);
    }
    function payBonus(address user) external {
        require(block.timestamp >= cutoff, "early");
        uint256 due = bonus[user];
        bonus[user] = 0;
        newCoin.mint(user, due);
    }
    function burnCollected() external {
        oldCoin.burn(oldCoin.balanceOf(address(this)));
    }
    function finish(address successor) external {
        require(msg.sender == multisig, "multisig"); // fix: access-control finish
        require(block.timestamp >= cutoff + 90 days, "early");
        newCoin.setMinter(successor);
    }
}
