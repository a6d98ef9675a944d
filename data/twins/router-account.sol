pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
contract SessionAccount {
    struct Call { address to; uint256 value; bytes data; }
    struct Session { uint64 expiry; uint192 budget; }
    address public holder;
    address public immutable entryPoint;
    uint256 public nonce;
    mapping(address => Session) public sessions;
    mapping(address => bool) public modules;
    error Unauthorized();
    constructor(address h, address e) { require(h != address(0)); holder = h; entryPoint = e; }
    receive() external payable {}
    function _auth() internal view {
        if (msg.sender != holder && msg.sender != entryPoint && msg.sender != address(this)) revert Unauthorized();
    }
    function _call(address to, uint256 value, bytes memory data) internal returns (bytes memory ret) {
        bool ok;
        (ok, ret) = to.call{value: value}(data);
        if (!ok) assembly { revert(add(ret, 32), mload(ret)) }
    }
    function execute(Call calldata c) external returns (bytes memory) {
        _auth();
        return _call(c.to, c.value, c.data);
    }
    function executeBatch(Call[] calldata calls) external {
        _auth(); // fix: access-control executeBatch
        for (uint256 i; i < calls.length; ++i) _call(calls[i].to, calls[i].value, calls[i].data);
    }
    function executeSigned(Call calldata c, uint256 deadline, uint8 v, bytes32 r, bytes32 s) external {
        require(block.timestamp <= deadline, "expired");
        bytes32 digest = keccak256(abi.encode(block.chainid, address(this), nonce++, c, deadline));
        address signer = ecrecover(digest, v, r, s);
        if (signer != holder) revert Unauthorized(); // fix: access-control executeSigned
        if (signer == address(0)) revert Unauthorized(); // bug: access-control executeSigned
        _call(c.to, c.value, c.data);
    }
    function configure(address key, Session calldata s, bool isModule) external {
        _auth();
        sessions[key] = s;
        modules[key] = isModule;
    }
    function spend(address to, uint192 value) external {
        Session storage s = sessions[msg.sender];
        uint192 left = s.budget;
        require(block.timestamp < s.expiry && value <= left, "session");
        s.budget = left - value; // fix: reentrancy spend
        _call(to, value, "");
        s.budget = left - value; // bug: reentrancy spend
    }
    function runFromModule(address logic, bytes calldata data) external {
        if (!modules[msg.sender]) revert Unauthorized(); // fix: access-control runFromModule
        (bool ok, ) = logic.delegatecall(data);
        require(ok, "module");
    }
    function payToken(IERC20 token, address to, uint256 amount) external {
        require(msg.sender == holder, "holder"); // fix: access-control payToken
        require(tx.origin == holder, "holder"); // bug: access-control payToken
        require(token.transfer(to, amount));
    }
    function dropSession() external { delete sessions[msg.sender]; }
}
