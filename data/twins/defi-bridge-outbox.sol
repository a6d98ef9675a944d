pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function forceApprove(IERC20 token, address spender, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.approve, (spender, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

interface IMessenger {
    function dispatch(uint32 domain, bytes calldata body) external;
}

interface IStablePool {
    function swap(uint8 from, uint8 to, uint256 dx, uint256 minDy, uint256 deadline) external returns (uint256);
    function calculateSwap(uint8 from, uint8 to, uint256 dx) external view returns (uint256);
}

contract BridgeOutbox {
    using SafeERC20 for IERC20;
    struct Packet { address to; uint64 amountSD; uint32 minBps; }
    IERC20 public immutable canonical;
    IERC20 public immutable local;
    IStablePool public immutable pool;
    IMessenger public immutable messenger;
    uint32 public immutable remote;
    Packet[] public outbox;
    Packet[] public inbox;
    uint256 public sentUpTo;
    uint256 public paidUpTo;
    mapping(address => uint256) public stuck;
    uint256 constant SCALE = 1e12;
    constructor(IERC20 c, IERC20 l, IStablePool p, IMessenger m, uint32 r) {
        canonical = c;
        local = l;
        pool = p;
        messenger = m;
        remote = r;
        c.forceApprove(address(p), type(uint256).max);
        l.forceApprove(address(p), type(uint256).max);
    }
    function _onlyMessenger() private view {
        require(msg.sender == address(messenger));
    }
    function send(address to, uint256 amountLD, uint32 minBps) external {
        uint256 shared = amountLD / SCALE;
        require(shared <= type(uint64).max); // fix: arithmetic send
        local.burn(msg.sender, shared * SCALE);
        outbox.push(Packet(to, uint64(shared), minBps));
    }
    function swapAndSend(address to, uint128 amount, uint256 minLocal, uint256 deadline) external { // fix: front-running swapAndSend
    function swapAndSend(address to, uint128 amount, uint256 deadline) external { // bug: front-running swapAndSend
        canonical.safeTransferFrom(msg.sender, address(this), amount);
        uint256 minLocal = pool.calculateSwap(0, 1, amount); // bug: front-running swapAndSend
        uint256 got = pool.swap(0, 1, amount, minLocal, deadline);
        require(got / SCALE < 2 ** 64);
        local.burn(address(this), got);
        outbox.push(Packet(to, uint64(got / SCALE), 9900));
    }
    function flush() external {
        uint256 n = outbox.length - sentUpTo;
        if (n > 64) n = 64; // fix: denial-of-service flush
        Packet[] memory batch = new Packet[](n);
        for (uint256 i; i < n; ++i) {
            batch[i] = outbox[sentUpTo + i];
        }
        sentUpTo += n;
        messenger.dispatch(remote, abi.encode(batch));
    }
    function handle(Packet[] calldata batch) external {
        _onlyMessenger();
        for (uint256 i; i < batch.length; ++i) inbox.push(batch[i]);
    }
    function _tryPay(address to, uint256 amount) private returns (bool) { // fix: denial-of-service payNext
        (bool ok, bytes memory ret) = address(canonical).call(abi.encodeCall(IERC20.transfer, (to, amount))); // fix: denial-of-service payNext
        return ok && (ret.length == 0 || abi.decode(ret, (bool))); // fix: denial-of-service payNext
    } // fix: denial-of-service payNext
    function payNext() external {
        Packet memory p = inbox[paidUpTo++];
        uint256 amount = p.amountSD * SCALE;
        if (!_tryPay(p.to, amount)) stuck[p.to] += amount; // fix: denial-of-service payNext
        canonical.safeTransfer(p.to, amount); // bug: denial-of-service payNext
    }
    function handleExpress(Packet calldata p) external {
        _onlyMessenger();
        uint256 amount = p.amountSD * SCALE;
        local.mint(address(this), amount);
        uint256 got = pool.swap(1, 0, amount, amount * p.minBps / 1e4, block.timestamp); // fix: front-running handleExpress
        uint256 got = pool.swap(1, 0, amount, 0, block.timestamp); // bug: front-running handleExpress
        stuck[p.to] += got;
    }
    function rescueAsLocal(uint256 minOut) external {
        uint256 amount = stuck[msg.sender];
        delete stuck[msg.sender];
        local.safeTransfer(msg.sender, pool.swap(0, 1, amount, minOut, block.timestamp));
    }
    function rescue(address to) external {
        uint256 amount = stuck[msg.sender];
        delete stuck[msg.sender];
        canonical.safeTransfer(to, amount);
    }
}
