pragma solidity ^0.8.20;

contract CouncilToken {
    struct Holder { uint96 balance; address delegate; }
    mapping(address => Holder) public holders;
    mapping(address => uint256) public votes;
    mapping(address => uint256) public nonces;
    mapping(address => mapping(address => uint256)) public allowance;
    uint96 public totalSupply;
    address public minter;
    address public pendingMinter;

    constructor() { minter = msg.sender; }
    function _fit(uint256 n) private pure returns (uint96) {
        require(n <= type(uint96).max, "96 bits");
        return uint96(n);
    }
    function _shiftVotes(address from, address to, uint256 n) private {
        if (from != address(0)) votes[from] -= n;
        if (to != address(0)) votes[to] += n;
    }
    function _delegate(address who, address to) private {
        Holder storage h = holders[who];
        _shiftVotes(h.delegate, to, h.balance);
        h.delegate = to;
    }
    function _signer(bytes32 h, uint8 v, bytes32 r, bytes32 s) private view returns (address a) {
        a = ecrecover(keccak256(abi.encode(block.chainid, address(this), h)), v, r, s);
        require(a != address(0), "sig");
    }
    function mint(address to, uint256 n) external {
        require(msg.sender == minter, "minter");
        uint96 amount = _fit(n);
        totalSupply += amount; // fix: arithmetic mint
        unchecked { totalSupply += amount; } // bug: arithmetic mint
        unchecked { holders[to].balance += amount; }
        _shiftVotes(address(0), holders[to].delegate, amount);
    }
    function transferFrom(address from, address to, uint256 n) external returns (bool) {
        if (from != msg.sender) allowance[from][msg.sender] -= n;
        holders[from].balance -= _fit(n);
        holders[to].balance += _fit(n);
        _shiftVotes(holders[from].delegate, holders[to].delegate, n);
        return true;
    }
    function permit(address owner, address spender, uint256 n, uint256 deadline, uint8 v, bytes32 r, bytes32 s) external {
        require(block.timestamp <= deadline, "late");
        address who = _signer(keccak256(abi.encode(owner, spender, n, nonces[owner]++, deadline)), v, r, s);
        require(who == owner, "owner"); // fix: access-control permit
        allowance[owner][spender] = n;
    }
    function delegateBySig(address to, uint256 nonce, uint8 v, bytes32 r, bytes32 s) external {
        address who = _signer(keccak256(abi.encode(to, nonce)), v, r, s);
        require(nonce == nonces[who]++, "nonce");
        _delegate(who, to);
    }
    function delegateMany(address[] calldata wallets, address to) external {
        for (uint256 i; i < wallets.length; i++) {
            require(wallets[i] == msg.sender || allowance[wallets[i]][msg.sender] == type(uint256).max, "consent"); // fix: access-control delegateMany
            _delegate(wallets[i], to);
        }
    }
    function nominate(address next) external {
        require(msg.sender == minter, "minter");
        pendingMinter = next;
    }
    function takeMinting() external {
        require(msg.sender == pendingMinter, "nominee"); // fix: access-control takeMinting
        require(msg.sender != minter, "nominee"); // bug: access-control takeMinting
        minter = msg.sender;
        delete pendingMinter;
    }
}
