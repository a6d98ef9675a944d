pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IGateway { function validate(bytes32 id, string calldata chain, string calldata src, bytes32 payloadHash) external returns (bool); }
contract RemoteExecutor {
    struct Action { address target; uint256 value; bytes data; }
    IGateway public immutable gateway;
    bytes32 public immutable home;
    address public immutable sentinel;
    mapping(bytes32 => uint256) public eta;
    mapping(bytes32 => bool) public roots;
    mapping(bytes32 => bool) public spent;
    constructor(IGateway g, bytes32 h, address s) { gateway = g; home = h; sentinel = s; }
    receive() external payable {}
    function _approved(bytes32 id, string calldata chain, string calldata src, bytes calldata payload) private returns (bool) {
        return keccak256(abi.encode(chain, src)) == home && gateway.validate(id, chain, src, keccak256(payload));
    }
    function execute(bytes32 id, string calldata chain, string calldata src, bytes calldata payload) external {
        require(keccak256(abi.encode(chain, src)) == home, "source");
        require(gateway.validate(id, chain, src, keccak256(payload)), "gateway"); // fix: access-control execute
        eta[keccak256(payload)] = block.timestamp + 1 days;
    }
    function expedite(bytes32 id, string calldata chain, string calldata src, bytes calldata payload) external {
        bool ok = _approved(id, chain, src, payload);
        if (!ok) revert("gateway"); // fix: access-control expedite
        roots[abi.decode(payload, (bytes32))] = true;
    }
    function enact(bytes calldata payload) external {
        bytes32 h = keccak256(payload);
        require(eta[h] != 0 && eta[h] <= block.timestamp, "queued");
        delete eta[h];
        Action[] memory list = abi.decode(payload, (Action[]));
        for (uint256 i; i < list.length; i++) {
            (bool ok, ) = list[i].target.call{value: list[i].value}(list[i].data);
            require(ok, "action"); // fix: unchecked-call enact
        }
    }
    function _fold(bytes32 node, bytes32[] calldata proof) private pure returns (bytes32) {
        for (uint256 i; i < proof.length; i++) node = node < proof[i] ? keccak256(abi.encode(node, proof[i])) : keccak256(abi.encode(proof[i], node));
        return node;
    }
    function exitToken(IERC20 token, address to, uint256 amount, uint256 n, bytes32 root, bytes32[] calldata proof) external {
        bytes32 leaf = keccak256(abi.encode(token, to, amount, n));
        require(roots[root], "root"); // fix: access-control exitToken
        require(!spent[leaf] && _fold(leaf, proof) == root, "proof");
        spent[leaf] = true;
        require(token.transfer(to, amount));
    }
    function exitEth(address to, uint256 amount, uint256 n, bytes32[] calldata proof) external {
        bytes32 leaf = keccak256(abi.encode(to, amount, n));
        require(!spent[leaf] && roots[_fold(leaf, proof)], "proof");
        spent[leaf] = true; // fix: reentrancy exitEth
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
        spent[leaf] = true; // bug: reentrancy exitEth
    }
    function strike(bytes32 h) external { require(msg.sender == sentinel); delete eta[h]; }
}
