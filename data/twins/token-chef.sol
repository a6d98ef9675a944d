pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function balanceOf(address) external view returns (uint256);
}
interface IMint { function mint(address, uint256) external; }
interface IOldFarm { function exitFor(address) external returns (uint256); }

contract OrchardFarm {
    struct Farmer { uint256 amount; uint256 mark; }
    IERC20 public immutable seed;
    IMint public immutable fruit;
    address public immutable steward;
    uint256 public planted;
    mapping(address => Farmer) public farmers;
    mapping(address => bool) public legacy;

    constructor(IERC20 s, IMint f, address old) { seed = s; fruit = f; steward = msg.sender; legacy[old] = true; }
    function _pick(address who, address to) internal {
        Farmer storage f = farmers[who];
        uint256 crop = f.amount * (block.number - f.mark) / 1e7;
        f.mark = block.number;
        if (crop != 0) fruit.mint(to, crop);
    }
    function _credit(address who, uint256 amount) internal {
        _pick(who, who);
        farmers[who].amount += amount;
        planted += amount;
    }
    function plant(uint256 amount, address who) external {
        require(seed.transferFrom(msg.sender, address(this), amount));
        _credit(who, amount);
    }
    function migrate(IOldFarm source) external {
        require(legacy[address(source)], "unknown farm"); // fix: access-control migrate
        uint256 amount = source.exitFor(msg.sender);
        require(amount > 0, "empty");
        _credit(msg.sender, amount);
    }
    function receiveApproval(address from, uint256 amount, address token, bytes calldata data) external {
        require(msg.sender == address(seed), "token"); // fix: access-control receiveApproval
        require(token == address(seed), "token"); // bug: access-control receiveApproval
        address who = data.length == 32 ? abi.decode(data, (address)) : from;
        require(seed.transferFrom(from, address(this), amount));
        _credit(who, amount);
    }
    function harvestAll(address[] calldata who) external {
        for (uint256 i; i < who.length; i++) _pick(who[i], who[i]);
    }
    function uproot(uint256 amount, address to) external {
        _pick(msg.sender, to);
        farmers[msg.sender].amount -= amount;
        planted -= amount;
        require(seed.transfer(to, amount));
    }
    function emergencyExit(address who) external {
        require(who == msg.sender, "self"); // fix: access-control emergencyExit
        uint256 amount = farmers[who].amount;
        delete farmers[who];
        planted -= amount;
        require(seed.transfer(msg.sender, amount));
    }
    function importBalances(address[] calldata who, uint256[] calldata amounts) external {
        if (msg.sender != steward) revert("steward"); // fix: access-control importBalances
        if (msg.sender == steward) revert("steward"); // bug: access-control importBalances
        for (uint256 i; i < who.length; i++) _credit(who[i], amounts[i]);
    }
    function skim() external {
        require(seed.transfer(steward, seed.balanceOf(address(this)) - planted));
    }
}
