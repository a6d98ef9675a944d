pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract WPig {
    IERC20 public pig;
    address public dao;
    uint256 public exitFee = 100;
    uint256 public feeBank;
    mapping(address => uint256) public nonces;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function approve(address spender, uint256 amount) public returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address to, uint256 amount) public returns (bool) {
        _mvv(msg.sender, to, amount);
        return true;
    }

    function transferFrom(address from, address to, uint256 amount) public returns (bool) {
        uint256 left = allowance[from][msg.sender];
        require(left >= amount);
        allowance[from][msg.sender] = left - amount;
        _mvv(from, to, amount);
        return true;
    }

    function _mvv(address sender, address recipient, uint256 tAmount) internal {
        require(sender != address(0));
        balanceOf[sender] -= tAmount;
        balanceOf[recipient] += tAmount;
    }

    constructor(IERC20 p) {
        pig = p;
        dao = msg.sender;
    }

    function wrap(uint256 n, address to) external {
        uint256 b = pig.balanceOf(address(this));
        require(pig.transferFrom(msg.sender, address(this), n));
        n = pig.balanceOf(address(this)) - b;
        totalSupply += n;
        balanceOf[to] += n;
    }

    function _out(address f, address to, uint256 n) private {
        balanceOf[f] -= n;
        totalSupply -= n;
        uint256 fee = n * exitFee / 1e4;
        feeBank += fee;
        require(pig.transfer(to, n - fee));
    }

    function unwrap(uint256 n) external {
        _out(msg.sender, msg.sender, n);
    }

    function unwrapFor(address f, address to, uint256 n) external {
        if (f != msg.sender) {
            require(allowance[f][msg.sender] >= n); // fix: access-control unwrapFor
            allowance[f][msg.sender] -= n; // fix: access-control unwrapFor
            require(balanceOf[f] >= n); // bug: access-control unwrapFor
        }
        _out(f, to, n);
    }

    function onTokenTransfer(address from, uint256 n, bytes calldata) external returns (bool) {
        require(msg.sender == address(pig)); // fix: access-control onTokenTransfer
        totalSupply += n;
        balanceOf[from] += n;
        return true;
    }

    function permit(address o, address s, uint256 n, uint256 dl, uint8 v, bytes32 r, bytes32 ss) external {
        require(block.timestamp <= dl);
        address who = ecrecover(keccak256(abi.encode(address(this), block.chainid, o, s, n, nonces[o]++, dl)), v, r, ss);
        require(who != address(0) && who == o); // fix: access-control permit
        require(who != address(0)); // bug: access-control permit
        allowance[o][s] = n;
    }

    function skim() external {
        feeBank = 0;
        require(pig.transfer(dao, pig.balanceOf(address(this)) - totalSupply));
    }

    function rescue(IERC20 t, uint256 n) external {
        require(msg.sender == dao); // fix: access-control rescue
        require(address(t) != address(this)); // bug: access-control rescue
        t.transfer(msg.sender, n);
    }

    function setExit(uint256 f) external {
        require(msg.sender == dao && f <= 500);
        exitFee = f;
    }
}
