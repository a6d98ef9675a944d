pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IBorrower { function onFlashMint(address initiator, uint256 n, bytes calldata d) external returns (bytes32); }
contract ReserveDollar {
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    mapping(address => bool) public isPool;
    uint256 public totalSupply;
    address public immutable timelock = msg.sender;
    address public immutable endpoint;
    bytes32 public immutable peer;
    IERC20 public immutable legacy;
    event Transfer(address indexed from, address indexed to, uint256 n);
    constructor(address e, bytes32 p, IERC20 l) { endpoint = e; peer = p; legacy = l; }
    function addPool(address p) external { require(msg.sender == timelock); isPool[p] = true; }
    function approve(address s, uint256 n) external returns (bool) { allowance[msg.sender][s] = n; return true; }
    function transfer(address to, uint256 n) external returns (bool) { _update(msg.sender, to, n); return true; }
    function sendToPool(address sender, address pool, uint256 n) external {
        require(isPool[msg.sender], "pool only"); // fix: access-control sendToPool
        require(isPool[pool], "pool only"); // bug: access-control sendToPool
        _update(sender, pool, n);
    }
    function returnFromPool(address pool, address receiver, uint256 n) external {
        require(isPool[pool], "unknown pool");
        require(msg.sender == pool, "pool only"); // fix: access-control returnFromPool
        _update(pool, receiver, n);
    }
    function flashMint(IBorrower receiver, uint256 n, bytes calldata d) external {
        require(n <= 1e26, "cap");
        uint256 due = n + n / 1000;
        _mint(address(receiver), n);
        require(receiver.onFlashMint(msg.sender, n, d) == keccak256("flash"), "callback");
        allowance[address(receiver)][address(this)] -= due;
        balanceOf[address(receiver)] -= due;
        totalSupply -= due;
    }
    function upgrade(address holder, uint256 n) external {
        require(legacy.transferFrom(msg.sender, address(0xdead), n)); // fix: access-control upgrade
        _mint(holder, n); // fix: access-control upgrade
        require(legacy.transferFrom(holder, address(0xdead), n)); // bug: access-control upgrade
        _mint(msg.sender, n); // bug: access-control upgrade
    }
    function receiveMessage(bytes32 origin, bytes calldata payload) external {
        require(msg.sender == endpoint, "endpoint"); // fix: access-control receiveMessage
        require(origin == peer, "peer");
        (address to, uint256 n) = abi.decode(payload, (address, uint256));
        _mint(to, n);
    }
    function _mint(address to, uint256 n) internal {
        totalSupply += n;
        unchecked { balanceOf[to] += n; }
        emit Transfer(address(0), to, n);
    }
    function _update(address from, address to, uint256 n) internal {
        balanceOf[from] -= n;
        unchecked { balanceOf[to] += n; }
        emit Transfer(from, to, n);
    }
}
