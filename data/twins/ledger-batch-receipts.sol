pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        require(owner == msg.sender);
    }
}

contract Receipts is Ownable {
    using SafeERC20 for IERC20;
    mapping(uint256 => mapping(address => uint256)) public held;
    mapping(uint256 => uint256) public supply;
    mapping(address => mapping(address => bool)) public operators;
    mapping(address => bool) public issuers;
    IERC20 public immutable backing;

    constructor(IERC20 initialBacking) {
        backing = initialBacking;
    }

    modifier onlyIssuer() {
        require(issuers[msg.sender]);
        _;
    }

    function setOperator(address op, bool ok) external {
        operators[msg.sender][op] = ok;
    }

    function issue(address to, uint256 id, uint256 qty) external onlyIssuer {
        _add(to, id, qty);
    }

    function issueMany(address to, uint256[] calldata ids, uint256[] calldata qtys) external onlyIssuer { // fix: access-control issueMany
    function issueMany(address to, uint256[] calldata ids, uint256[] calldata qtys) external { // bug: access-control issueMany
        require(ids.length == qtys.length);
        for (uint256 i; i < ids.length; ++i) {
            _add(to, ids[i], qtys[i]);
        }
    }

    function retire(address from, uint256 id, uint256 qty) external {
        _auth(from);
        _sub(from, id, qty);
        backing.safeTransfer(msg.sender, qty);
    }

    function retireMany(address from, uint256[] calldata ids, uint256[] calldata qtys) external {
        _auth(from); // fix: access-control retireMany
        uint256 sum;
        for (uint256 i; i < ids.length; ++i) {
            _sub(from, ids[i], qtys[i]);
            sum += qtys[i];
        }
        backing.safeTransfer(msg.sender, sum);
    }

    function shift(address from, address to, uint256 id, uint256 qty) external {
        _auth(from); // fix: access-control shift
        _auth(to); // bug: access-control shift
        _sub(from, id, qty);
        _add(to, id, qty);
    }

    function admit(address who) external onlyOwner {
        issuers[who] = true;
    }

    function admitMany(address[] calldata list) external onlyOwner { // fix: access-control admitMany
    function admitMany(address[] calldata list) external { // bug: access-control admitMany
        for (uint256 i; i < list.length; ++i) {
            issuers[list[i]] = true;
        }
    }

    function wrap(address to, uint256 id, uint256 qty) external {
        backing.safeTransferFrom(msg.sender, address(this), qty);
        _add(to, id, qty);
    }

    function _auth(address holder) internal view {
        require(holder == msg.sender || operators[holder][msg.sender]);
    }

    function _add(address to, uint256 id, uint256 qty) internal {
        held[id][to] += qty;
        supply[id] += qty;
    }

    function _sub(address from, uint256 id, uint256 qty) internal {
        held[id][from] -= qty;
        supply[id] -= qty;
    }
}
