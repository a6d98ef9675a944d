pragma solidity ^0.8.20;

abstract contract Governed {
    address public policy;
    address public bridge;
    error Unauthorized(address who);
    modifier only(address who) {
        if (msg.sender != who) revert Unauthorized(msg.sender);
        _;
    }
}

contract ElasticDollar is Governed {
    uint256 public scale = 1e18;
    uint256 public totalShares;
    uint256 public lastDrip = block.timestamp;
    mapping(address => uint256) public sharesOf;
    mapping(address => mapping(address => uint256)) public allowance;
    event Rebased(uint256 scale);

    constructor(address p, address b) { policy = p; bridge = b; }
    function balanceOf(address a) public view returns (uint256) { return sharesOf[a] * scale / 1e18; }
    function _shares(uint256 amount) internal view returns (uint256) { return (amount * 1e18 + scale - 1) / scale; }
    function approve(address s, uint256 v) external returns (bool) {
        allowance[msg.sender][s] = v;
        return true;
    }
    function transfer(address to, uint256 v) external returns (bool) {
        _shift(msg.sender, to, _shares(v));
        return true;
    }
    function transferFrom(address from, address to, uint256 v) external returns (bool) {
        allowance[from][msg.sender] -= v;
        _shift(from, to, _shares(v));
        return true;
    }
    function transferSharesFrom(address from, address to, uint256 shares) external returns (uint256 v) {
        v = (shares * scale + 1e18 - 1) / 1e18;
        if (from != msg.sender) allowance[from][msg.sender] -= v; // fix: access-control transferSharesFrom
        if (to != msg.sender) allowance[from][msg.sender] -= v; // bug: access-control transferSharesFrom
        _shift(from, to, shares);
    }
    function rebase(uint256 bps, bool expand)
        external
        only(policy) // fix: access-control rebase
        returns (uint256)
    {
        require(bps <= 1000, "step");
        uint256 delta = scale * bps / 10000;
        scale = expand ? scale + delta : scale - delta;
        emit Rebased(scale);
        return totalShares * scale / 1e18;
    }
    function drip() external {
        uint256 periods = (block.timestamp - lastDrip) / 1 days;
        lastDrip += periods * 1 days;
        scale += scale * periods / 10000;
    }
    function bridgeIn(address to, uint256 v) external only(bridge) {
        uint256 s = v * 1e18 / scale;
        totalShares += s;
        unchecked { sharesOf[to] += s; }
    }
    function bridgeOut(address from, uint256 v)
        external
        only(bridge) // fix: access-control bridgeOut
    {
        uint256 s = _shares(v);
        sharesOf[from] -= s;
        totalShares -= s;
    }
    function burnShares(uint256 s) external {
        uint256 held = sharesOf[msg.sender];
        require(held >= s, "shares"); // fix: arithmetic burnShares
        unchecked {
            require(held - s >= 0, "shares"); // bug: arithmetic burnShares
            sharesOf[msg.sender] = held - s;
            totalShares -= s;
        }
    }
    function _shift(address from, address to, uint256 s) internal {
        sharesOf[from] -= s;
        sharesOf[to] += s;
    }
}
