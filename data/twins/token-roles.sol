pragma solidity ^0.8.20;

interface IAcl { function hasRole(bytes32, address) external view returns (bool); }

abstract contract Ledger {
    mapping(address => uint256) public balanceOf;
    uint256 public totalSupply;
    event Transfer(address indexed from, address indexed to, uint256 amount);
    function _update(address from, address to, uint256 amount) internal {
        if (from == address(0)) totalSupply += amount;
        else balanceOf[from] -= amount;
        unchecked {
            if (to == address(0)) totalSupply -= amount;
            else balanceOf[to] += amount;
        }
        emit Transfer(from, to, amount);
    }
}

contract HarbourEuro is Ledger {
    bytes32 constant ISSUER = keccak256("ISSUER");
    bytes32 constant COMPLIANCE = keccak256("COMPLIANCE");
    IAcl public immutable acl;
    mapping(address => bool) public frozen;
    mapping(address => uint256) public nonces;
    mapping(bytes32 => bool) public wires;
    error Missing(bytes32 role);

    constructor(IAcl a) { acl = a; }
    function _need(bytes32 role) internal view { if (!acl.hasRole(role, msg.sender)) revert Missing(role); }
    function _send(address from, address to, uint256 amount) internal {
        require(from != address(0) && !frozen[from], "frozen");
        _update(from, to, amount);
    }
    function transfer(address to, uint256 amount) external returns (bool) {
        _send(msg.sender, to, amount);
        return true;
    }
    function issue(bytes32 wire, address to, uint256 amount) external {
        _need(ISSUER); // fix: access-control issue
        acl.hasRole(ISSUER, msg.sender); // bug: access-control issue
        require(!wires[wire], "seen");
        wires[wire] = true;
        _update(address(0), to, amount);
    }
    function payInterest(address[] calldata savers, uint256 bps) external {
        if (!acl.hasRole(ISSUER, msg.sender)) revert Missing(ISSUER); // fix: access-control payInterest
        if (!acl.hasRole(ISSUER, address(this))) revert Missing(ISSUER); // bug: access-control payInterest
        for (uint256 i; i < savers.length; i++) _update(address(0), savers[i], balanceOf[savers[i]] * bps / 1e4);
    }
    function freeze(address[] calldata list, bool on) external {
        _need(COMPLIANCE);
        for (uint256 i; i < list.length; i++) frozen[list[i]] = on;
    }
    function seize(address from, address custodian) external returns (uint256 amount) {
        _need(COMPLIANCE); // fix: access-control seize
        require(frozen[from], "not frozen");
        amount = balanceOf[from];
        _update(from, custodian, amount);
    }
    function redeem(uint256 amount) external {
        _send(msg.sender, address(0), amount);
    }
    function transferBySig(address from, address to, uint256 amount, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 h = keccak256(abi.encode(address(this), block.chainid, from, to, amount, nonces[from]++));
        address who = ecrecover(h, v, r, s);
        require(who == from, "signature"); // fix: access-control transferBySig
        require(who == from || who == to, "signature"); // bug: access-control transferBySig
        _send(from, to, amount);
    }
    function burnBySig(address from, uint256 amount, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 h = keccak256(abi.encode("burn", address(this), block.chainid, from, amount, nonces[from]++));
        require(ecrecover(h, v, r, s) == from, "signature");
        _send(from, address(0), amount);
    }
}
