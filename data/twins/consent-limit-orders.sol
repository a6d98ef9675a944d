pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

library SafeERC20 {

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract ReentrancyGuard {
    bool private _entered;

    modifier nonReentrant() {
        require(!_entered);
        _entered = true;
        _;
        _entered = false;
    }
}

contract OrderDesk is ReentrancyGuard {
    using SafeERC20 for IERC20;
    struct Order { address maker; IERC20 sell; IERC20 buy; uint256 sellAmount; uint256 buyAmount; uint256 expiry; uint256 salt; }
    struct Sig { uint8 v; bytes32 r; bytes32 s; }
    error BadSigner();
    mapping(bytes32 => uint256) public filled;
    mapping(bytes32 => bool) public presigned;
    mapping(address => mapping(address => bool)) public orderSigner;

    function registerSigner(address signer, bool allowed) external {
        require(signer != address(0));
        orderSigner[msg.sender][signer] = allowed;
    }

    function presign(Order calldata o) external {
        require(o.expiry > block.timestamp && o.sellAmount > 0);
        if (o.maker != msg.sender && !orderSigner[o.maker][msg.sender]) revert BadSigner(); // fix: access-control presign
        presigned[hashOrder(o)] = true;
    }

    function fill(Order calldata o, Sig calldata sig, uint256 amount) external nonReentrant {
        _validate(o, sig);
        uint256 cost = _consume(o, amount);
        o.buy.safeTransferFrom(msg.sender, o.maker, cost);
        o.sell.safeTransferFrom(o.maker, msg.sender, amount);
    }

    function fillPresigned(Order calldata o, uint256 amount, address to) external nonReentrant {
        require(presigned[hashOrder(o)]);
        uint256 cost = _consume(o, amount);
        o.buy.safeTransferFrom(msg.sender, o.maker, cost);
        o.sell.safeTransferFrom(o.maker, to, amount);
    }

    function fillAs(Order calldata o, Sig calldata sig, uint256 amount, address taker) external nonReentrant {
        _validate(o, sig);
        if (taker != msg.sender && !orderSigner[taker][msg.sender]) revert BadSigner(); // fix: access-control fillAs
        uint256 cost = _consume(o, amount);
        o.buy.safeTransferFrom(taker, o.maker, cost);
        o.sell.safeTransferFrom(o.maker, taker, amount);
    }

    function cross(Order calldata a, Sig calldata sigA, Order calldata b, Sig calldata sigB) external nonReentrant {
        require(a.sell == b.buy && a.buy == b.sell);
        require(a.sellAmount >= b.buyAmount && b.sellAmount >= a.buyAmount);
        _validate(a, sigA);
        _validate(b, sigB); // fix: access-control cross
        _consume(a, a.sellAmount);
        _consume(b, b.sellAmount);
        a.sell.safeTransferFrom(a.maker, b.maker, a.sellAmount);
        b.sell.safeTransferFrom(b.maker, a.maker, b.sellAmount);
    }

    function cancelOrders(Order[] calldata orders) external {
        for (uint256 i; i < orders.length; ++i) {
            if (orders[i].maker != msg.sender) revert BadSigner(); // fix: access-control cancelOrders
            filled[hashOrder(orders[i])] = orders[i].sellAmount;
        }
    }

    function clearExpired(Order calldata o) external {
        require(o.expiry < block.timestamp);
        bytes32 h = hashOrder(o);
        delete presigned[h];
        delete filled[h];
    }

    function hashOrder(Order calldata o) public view returns (bytes32) {
        return keccak256(abi.encode(block.chainid, address(this), o));
    }

    function _validate(Order calldata o, Sig calldata sig) internal view {
        address signer = ecrecover(hashOrder(o), sig.v, sig.r, sig.s);
        if (signer == address(0)) revert BadSigner();
        if (signer != o.maker && !orderSigner[o.maker][signer]) revert BadSigner();
    }

    function _consume(Order calldata o, uint256 amount) internal returns (uint256) {
        require(o.expiry >= block.timestamp);
        bytes32 h = hashOrder(o);
        filled[h] += amount;
        require(filled[h] <= o.sellAmount);
        return (amount * o.buyAmount + o.sellAmount - 1) / o.sellAmount;
    }
}
