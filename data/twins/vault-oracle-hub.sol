pragma solidity ^0.8.20;

interface IERC20 {
}

interface ISource { function latest() external view returns (int256 answer, uint256 at); }
interface ICoordinator { function ask(address asset) external returns (bytes32); }
contract OracleHub {
    struct Quote { uint192 price; uint64 at; }
    address public immutable council;
    address public immutable signer;
    ICoordinator public immutable coordinator;
    mapping(address => ISource) public sourceOf;
    mapping(address => Quote) public quotes;
    mapping(bytes32 => address) public requests;
    mapping(address => bool) public reporters;
    event Posted(address asset, uint256 price);
    constructor(address s, ICoordinator c) { council = msg.sender; signer = s; coordinator = c; }
    function appoint(address r, bool on) external {
        require(msg.sender == council);
        reporters[r] = on;
    }
    function listAsset(address asset, ISource src) external {
        require(msg.sender == council, "council"); // fix: access-control listAsset
        require(address(sourceOf[asset]) == address(0), "listed");
        (int256 a,) = src.latest();
        require(a > 0, "answer");
        sourceOf[asset] = src;
        _store(asset, uint256(a));
    }
    function poke(address asset) external {
        (int256 a, uint256 at) = sourceOf[asset].latest();
        require(a > 0 && block.timestamp - at < 1 hours, "stale");
        _store(asset, uint256(a));
    }
    function postBatch(address reporter, address[] calldata assets, uint256[] calldata prices) external {
        require(reporters[reporter], "reporter");
        require(reporter == msg.sender, "sender"); // fix: access-control postBatch
        require(assets.length == prices.length, "length");
        for (uint256 i; i < assets.length; i++) _store(assets[i], prices[i]);
    }
    function postSigned(address asset, uint256 price, uint256 at, uint8 v, bytes32 r, bytes32 s) external {
        require(at > quotes[asset].at && at <= block.timestamp && at + 60 > block.timestamp, "age");
        address who = ecrecover(keccak256(abi.encode(block.chainid, address(this), asset, price, at)), v, r, s);
        require(who != address(0), "signature");
        require(who == signer, "signer"); // fix: access-control postSigned
        _store(asset, price);
    }
    function requestRefresh(address asset) external returns (bytes32 id) {
        require(address(sourceOf[asset]) != address(0), "unlisted");
        id = coordinator.ask(asset);
        requests[id] = asset;
    }
    function fulfil(bytes32 id, uint256 price) external {
        require(msg.sender == address(coordinator), "coordinator"); // fix: access-control fulfil
        address asset = requests[id];
        require(asset != address(0), "unknown");
        delete requests[id];
        _store(asset, price);
    }
    function _store(address asset, uint256 price) private {
        require(price != 0 && price <= type(uint192).max, "range");
        quotes[asset] = Quote(uint192(price), uint64(block.timestamp));
        emit Posted(asset, price);
    }
}
