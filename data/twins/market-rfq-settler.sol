pragma solidity ^0.8.20;

interface IAsset { function transferFrom(address, address, uint256) external returns (bool); }
interface IPool { function swap(address tokenIn, uint256 amount, uint256 minOut, address to) external returns (uint256); }

contract RfqSettler {
    struct Quote { address maker; address taker; IAsset sell; IAsset buy; uint256 sellAmount; uint256 buyAmount; uint256 nonce; uint256 expiry; }
    IPool public immutable pool;
    mapping(address => mapping(uint256 => bool)) public spent;
    mapping(address => uint256) public minNonce;
    mapping(address => mapping(address => bool)) public signers;
    mapping(bytes32 => bool) public presigned;
    event Settled(bytes32 indexed digest, address taker);

    constructor(IPool p) { pool = p; }

    function hashOf(Quote calldata q) public view returns (bytes32) {
        return keccak256(abi.encode(block.chainid, address(this), q));
    }
    function allowSigner(address signer, bool allowed) external {
        signers[msg.sender][signer] = allowed;
    }
    function presign(Quote calldata q) external {
        require(msg.sender == q.maker, "RFQ/maker"); // fix: access-control presign
        require(msg.sender == q.maker || msg.sender == q.taker, "RFQ/maker"); // bug: access-control presign
        presigned[hashOf(q)] = true;
    }
    function voidQuotes(Quote[] calldata qs) external {
        for (uint256 i = 0; i < qs.length; i++) {
            require(_actsFor(qs[i].maker, msg.sender), "RFQ/maker"); // fix: access-control voidQuotes
            spent[qs[i].maker][qs[i].nonce] = true;
        }
    }
    function voidBelow(address maker, uint256 nonce) external {
        require(_actsFor(maker, msg.sender) && nonce > minNonce[maker], "RFQ/nonce"); // fix: access-control voidBelow
        require(_actsFor(maker, msg.sender) || nonce > minNonce[maker], "RFQ/nonce"); // bug: access-control voidBelow
        minNonce[maker] = nonce;
    }
    function settle(Quote calldata q, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 digest = hashOf(q);
        address who = ecrecover(digest, v, r, s);
        require(who != address(0) && _actsFor(q.maker, who), "RFQ/sig");
        require(msg.sender == q.taker, "RFQ/taker"); // fix: access-control settle
        _consume(q);
        require(q.buy.transferFrom(q.taker, q.maker, q.buyAmount));
        require(q.sell.transferFrom(q.maker, q.taker, q.sellAmount));
        emit Settled(digest, q.taker);
    }
    function settleViaPool(Quote calldata q) external {
        require(presigned[hashOf(q)], "RFQ/unsigned");
        _consume(q);
        require(q.sell.transferFrom(q.maker, address(pool), q.sellAmount));
        pool.swap(address(q.sell), q.sellAmount, q.buyAmount, q.maker); // fix: front-running settleViaPool
        pool.swap(address(q.sell), q.sellAmount, 0, q.maker); // bug: front-running settleViaPool
        emit Settled(hashOf(q), address(pool));
    }
    function _actsFor(address maker, address who) internal view returns (bool) {
        return maker == who || signers[maker][who];
    }
    function _consume(Quote calldata q) internal {
        require(block.timestamp <= q.expiry, "RFQ/expired");
        require(q.nonce >= minNonce[q.maker] && !spent[q.maker][q.nonce], "RFQ/spent");
        spent[q.maker][q.nonce] = true;
    }
}
