pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
contract GuardedWallet {
    struct Recovery { address candidate; uint64 readyAt; uint32 votes; }
    address public key;
    uint256 public threshold;
    uint256 public epoch;
    uint256 public seq;
    mapping(address => bool) public guardian;
    mapping(bytes32 => Recovery) public recoveries;
    mapping(bytes32 => mapping(address => bool)) public voted;
    constructor() { key = address(1); }
    modifier onlySelf() { require(msg.sender == address(this) || msg.sender == key, "self"); _; }
    receive() external payable {}
    function setup(address k, address[] calldata guardians, uint256 t) external {
        require(key == address(0), "set up"); // fix: access-control setup
        require(k != address(0) && t > 0 && t <= guardians.length, "args");
        key = k;
        threshold = t;
        for (uint256 i; i < guardians.length; i++) guardian[guardians[i]] = true;
    }
    function _valid(bytes32 h, uint8 v, bytes32 r, bytes32 s) internal view returns (bool) {
        address a = ecrecover(h, v, r, s);
        return a != address(0) && a == key;
    }
    function relay(address to, uint256 value, bytes calldata data, uint8 v, bytes32 r, bytes32 s) external {
        require(_valid(keccak256(abi.encode(block.chainid, this, seq++, to, value, data)), v, r, s), "sig");
        (bool ok, ) = to.call{value: value}(data);
        require(ok, "call"); // fix: unchecked-call relay
    }
    function approveBySig(IERC20 token, address spender, uint256 amount, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 h = keccak256(abi.encode("approve", block.chainid, this, seq++, token, spender, amount));
        bool good = _valid(h, v, r, s);
        require(good, "sig"); // fix: access-control approveBySig
        token.approve(spender, amount);
    }
    function vote(address candidate) external {
        require(guardian[msg.sender], "guardian"); // fix: access-control vote
        bytes32 id = keccak256(abi.encode(epoch, candidate));
        require(!voted[id][msg.sender] && candidate != address(0), "voted");
        voted[id][msg.sender] = true;
        Recovery storage rec = recoveries[id];
        rec.candidate = candidate;
        if (++rec.votes == threshold) rec.readyAt = uint64(block.timestamp + 2 days);
    }
    function completeRecovery(address candidate) external {
        Recovery memory rec = recoveries[keccak256(abi.encode(epoch, candidate))];
        require(rec.readyAt != 0 && block.timestamp >= rec.readyAt, "wait");
        epoch++;
        key = rec.candidate;
    }
    function replaceGuardian(address old, address fresh)
        external
        onlySelf // fix: access-control replaceGuardian
    {
        require(guardian[old] && !guardian[fresh], "guardian");
        guardian[old] = false;
        guardian[fresh] = true;
        epoch++;
    }
    function veto() external onlySelf { epoch++; }
}
