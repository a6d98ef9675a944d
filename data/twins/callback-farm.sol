pragma solidity ^0.8.20;

interface IT { function transfer(address, uint256) external returns (bool); function transferFrom(address, address, uint256) external returns (bool); }
interface IMint { function mint(address, uint256) external; }
contract OpenFarm {
    struct Pool { IT asset; uint256 rate; }
    struct User { uint256 amount; uint256 last; }
    IMint public immutable crop;
    address public immutable gov = msg.sender;
    Pool[] public pools;
    mapping(uint256 => mapping(address => User)) public users;
    constructor(IMint c) { crop = c; }
    function addPool(IT asset) external { pools.push(Pool(asset, 0)); }
    function setRate(uint256 p, uint256 r) external { require(msg.sender == gov); pools[p].rate = r; }
    function pending(uint256 p, address a) public view returns (uint256) { return users[p][a].amount * pools[p].rate * (block.number - users[p][a].last) / 1e18; }
    function enter(uint256 p, uint256 n) external {
        User storage u = users[p][msg.sender];
        crop.mint(msg.sender, pending(p, msg.sender));
        u.last = block.number; // fix: reentrancy enter
        require(pools[p].asset.transferFrom(msg.sender, address(this), n));
        u.amount += n;
        u.last = block.number; // bug: reentrancy enter
    }
    function reap(uint256 p) external {
        crop.mint(msg.sender, pending(p, msg.sender));
        users[p][msg.sender].last = block.number;
    }
    function leave(uint256 p, uint256 n) external {
        User storage u = users[p][msg.sender];
        uint256 reward = pending(p, msg.sender);
        u.amount -= n;
        u.last = block.number; // fix: reentrancy leave
        require(pools[p].asset.transfer(msg.sender, n));
        crop.mint(msg.sender, reward);
        u.last = block.number; // bug: reentrancy leave
    }
    function panic(uint256 p) external {
        uint256 n = users[p][msg.sender].amount;
        delete users[p][msg.sender]; // fix: reentrancy panic
        require(pools[p].asset.transfer(msg.sender, n));
        delete users[p][msg.sender]; // bug: reentrancy panic
    }
}
