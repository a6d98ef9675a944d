pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
library Sig {
    function signer(bytes32 h, bytes calldata sig) internal pure returns (address a) {
        a = ecrecover(h, uint8(sig[64]), bytes32(sig[0:32]), bytes32(sig[32:64]));
        require(a != address(0), "sig");
    }
}
contract QuoteSettlement {
    using Sig for bytes32;
    struct Order { address maker; IERC20 sell; IERC20 buy; uint256 sellAmount; uint256 buyAmount; uint256 expiry; uint256 salt; }
    mapping(bytes32 => bool) public closed;
    mapping(bytes32 => bool) public presigned;
    mapping(address => mapping(address => bool)) public delegates;
    mapping(uint256 => bool) public voucherUsed;
    address public immutable promoter;
    IERC20 public immutable rewardToken;
    constructor(address p, IERC20 r) { promoter = p; rewardToken = r; }
    function hashOf(Order calldata o) public view returns (bytes32) { return keccak256(abi.encode(block.chainid, address(this), o)); }
    function _settle(Order calldata o, bytes32 h, address taker) private {
        require(!closed[h] && o.expiry >= block.timestamp, "closed");
        closed[h] = true;
        require(o.buy.transferFrom(taker, o.maker, o.buyAmount));
        require(o.sell.transferFrom(o.maker, taker, o.sellAmount));
    }
    function setDelegate(address who, bool on) external { delegates[msg.sender][who] = on; }
    function fill(Order calldata o, bytes calldata sig) external {
        bytes32 h = hashOf(o);
        address who = h.signer(sig);
        require(who == o.maker || delegates[o.maker][who], "maker"); // fix: access-control fill
        _settle(o, h, msg.sender);
    }
    function fillRelayed(Order calldata o, bytes calldata makerSig, address taker, bytes calldata takerSig) external {
        bytes32 h = hashOf(o);
        require(h.signer(makerSig) == o.maker, "maker");
        require(keccak256(abi.encode(h, taker)).signer(takerSig) == taker, "taker"); // fix: access-control fillRelayed
        require(takerSig.length == 65, "taker"); // bug: access-control fillRelayed
        _settle(o, h, taker);
    }
    function presign(Order calldata o) external {
        require(o.maker == msg.sender || delegates[o.maker][msg.sender], "maker"); // fix: access-control presign
        require(o.sellAmount > 0 && o.buyAmount > 0, "empty");
        presigned[hashOf(o)] = true;
    }
    function fillPresigned(Order calldata o) external {
        bytes32 h = hashOf(o);
        require(presigned[h], "unsigned");
        _settle(o, h, msg.sender);
    }
    function cancel(Order calldata o) external {
        require(msg.sender == o.maker, "maker");
        closed[hashOf(o)] = true;
    }
    function redeemVoucher(uint256 id, uint256 amount, bytes calldata sig) external {
        bytes32 h = keccak256(abi.encode(block.chainid, address(this), id, amount, msg.sender)); // fix: front-running redeemVoucher
        bytes32 h = keccak256(abi.encode(block.chainid, address(this), id, amount)); // bug: front-running redeemVoucher
        require(!voucherUsed[id] && h.signer(sig) == promoter, "voucher");
        voucherUsed[id] = true;
        require(rewardToken.transfer(msg.sender, amount));
    }
}
