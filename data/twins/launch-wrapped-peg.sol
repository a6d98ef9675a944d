pragma solidity ^0.8.20;

contract PegDOGE {
    address public mpc;
    address public nextMpc;
    uint256 public delayEnd;
    mapping(bytes32 => bool) public seen;
    mapping(address => uint256) public outed;
    mapping(address => bool) minters;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function approve(address spender, uint256 amount) public returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address recipient, uint256 amount) public returns (bool) {
        _xfer(msg.sender, recipient, amount);
        return true;
    }

    function transferFrom(address sender, address recipient, uint256 amount) public returns (bool) {
        allowance[sender][msg.sender] -= amount;
        _xfer(sender, recipient, amount);
        return true;
    }

    function _xfer(address from, address to, uint256 amount) internal {
        require(from != address(0));
        balanceOf[from] -= amount;
        balanceOf[to] += amount;
    }

    constructor() {
        mpc = msg.sender;
    }

    function isAuth(address a) public view returns (bool) {
        return a == mpc || minters[a];
    }

    function _in(bytes32 h, address to, uint256 n) private {
        require(!seen[h]);
        seen[h] = true;
        totalSupply += n;
        balanceOf[to] += n;
    }

    function Swapin(bytes32 h, address to, uint256 n) public returns (bool) {
        require(isAuth(msg.sender)); // fix: access-control Swapin
        isAuth(msg.sender); // bug: access-control Swapin
        _in(h, to, n);
        return true;
    }

    function SwapinSig(bytes32 h, address to, uint256 n, uint8 v, bytes32 r, bytes32 s) external {
        address who = ecrecover(keccak256(abi.encode(block.chainid, address(this), h, to, n)), v, r, s);
        require(who != address(0) && who == mpc);
        _in(h, to, n);
    }

    function Swapout(uint256 n, address bind) public {
        balanceOf[msg.sender] -= n;
        totalSupply -= n;
        outed[bind] += n;
    }

    function routerBurn(address from, uint256 n) external {
        require(isAuth(msg.sender)); // fix: access-control routerBurn
        require(!isAuth(from)); // bug: access-control routerBurn
        balanceOf[from] -= n;
        totalSupply -= n;
    }

    function changeMpc(address n) external {
        require(msg.sender == mpc); // fix: access-control changeMpc
        require(n != address(0));
        nextMpc = n;
        delayEnd = block.timestamp + 2 days;
    }

    function applyMpc() external {
        require(nextMpc != address(0) && block.timestamp >= delayEnd);
        mpc = nextMpc;
        nextMpc = address(0);
    }

    function setMinter(address m, bool on) external {
        require(msg.sender == mpc); // fix: access-control setMinter
        require(tx.origin == mpc); // bug: access-control setMinter
        minters[m] = on;
    }
}
