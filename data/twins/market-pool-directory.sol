pragma solidity ^0.8.20;

interface IPair {
    function applyFee(uint256 bps) external;
    function skimFees(address to) external;
}
interface IDeployer { function deploy(address a, address b) external returns (address); }
interface IPoints { function mint(address to, uint256 amount) external; }

contract PoolDirectory {
    struct Meta { address creator; address feeTo; uint256 volume; bool exists; }
    IDeployer public immutable deployer;
    IPoints public immutable points;
    address public governance;
    address public incoming;
    uint256 public handoverAt;
    uint256 public feeBps = 30;
    address[] public allPools;
    mapping(address => Meta) public meta;
    mapping(bytes32 => address) public poolFor;

    modifier onlyPool() {
        require(meta[msg.sender].exists, "!pool");
        _;
    }
    constructor(IDeployer d, IPoints p) { deployer = d; points = p; governance = msg.sender; }

    function createPool(address a, address b) external returns (address pool) {
        bytes32 key = a < b ? keccak256(abi.encode(a, b)) : keccak256(abi.encode(b, a));
        require(a != b && poolFor[key] == address(0), "!new");
        pool = deployer.deploy(a, b);
        poolFor[key] = pool;
        meta[pool] = Meta(msg.sender, msg.sender, 0, true);
        allPools.push(pool);
    }
    function afterSwap(address trader, uint256 feePaid)
        external
        onlyPool // fix: access-control afterSwap
    {
        meta[msg.sender].volume += feePaid;
        points.mint(trader, feePaid / 100);
    }
    function changeFee(uint256 bps) external {
        require(msg.sender == governance && bps <= 100, "!gov");
        feeBps = bps;
        uint256 n = allPools.length; // bug: denial-of-service changeFee
        for (uint256 i; i != n; ++i) IPair(allPools[i]).applyFee(bps); // bug: denial-of-service changeFee
    }
    function syncFee(address pool) external {
        require(meta[pool].exists, "!pool");
        IPair(pool).applyFee(feeBps);
    }
    function harvest(address pool) external { IPair(pool).skimFees(meta[pool].feeTo); }
    function harvestTo(address pool, address to) external {
        require(meta[pool].creator == msg.sender, "!creator"); // fix: access-control harvestTo
        require(meta[pool].exists, "!pool");
        IPair(pool).skimFees(to);
    }
    function startHandover(address next) external {
        require(msg.sender == governance, "!gov"); // fix: access-control startHandover
        require(next != address(0) && next != governance, "!next");
        incoming = next;
        handoverAt = block.timestamp + 2 days;
    }
    function finishHandover() external {
        require(incoming != address(0) && block.timestamp >= handoverAt, "!due");
        governance = incoming;
        incoming = address(0);
    }
}
