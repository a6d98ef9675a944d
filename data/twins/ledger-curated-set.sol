pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeApprove(IERC20 token, address spender, uint256 value) internal {
        require(token.approve(spender, value));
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

library AddressSet {
    struct Set {
        address[] items;
        mapping(address => uint256) pos;
    }

    function has(Set storage s, address a) internal view returns (bool) {
        return s.pos[a] != 0;
    }

    function add(Set storage s, address a) internal {
        require(!has(s, a));
        s.items.push(a);
        s.pos[a] = s.items.length;
    }

    function remove(Set storage s, address a) internal {
        address tail = s.items[s.items.length - 1];
        s.items[s.pos[a] - 1] = tail;
        s.pos[tail] = s.pos[a];
        s.items.pop();
        delete s.pos[a];
    }
}

contract SolverBoard is Ownable {
    using SafeERC20 for IERC20;
    using AddressSet for AddressSet.Set;
    AddressSet.Set private _solvers;
    AddressSet.Set private _spenders;
    mapping(address => AddressSet.Set) private _favourites;
    IERC20 public float;

    constructor(IERC20 initialFloat) {
        float = initialFloat;
    }

    function includeSolver(address solver) external onlyOwner { // fix: access-control includeSolver
    function includeSolver(address solver) external { // bug: access-control includeSolver
        _solvers.add(solver);
    }

    function excludeSolver(address solver) external {
        require(msg.sender == owner || msg.sender == solver); // fix: access-control excludeSolver
        require(_solvers.has(solver)); // bug: access-control excludeSolver
        _solvers.remove(solver);
    }

    function integrate(address spender) external onlyOwner { // fix: access-control integrate
    function integrate(address spender) external { // bug: access-control integrate
        _spenders.add(spender);
        float.safeApprove(spender, type(uint256).max);
    }

    function advance(address to, uint256 amount) external {
        require(_solvers.has(msg.sender)); // fix: access-control advance
        _solvers.has(msg.sender); // bug: access-control advance
        float.safeTransfer(to, amount);
    }

    function replenish(address spender) external {
        require(_spenders.has(spender));
        float.safeApprove(spender, type(uint256).max);
    }

    function favour(address solver) external {
        _favourites[msg.sender].add(solver);
    }

    function unfavour(address solver) external {
        _favourites[msg.sender].remove(solver);
    }
}
