pragma solidity ^0.8.20;

interface IERC721Receiver {
    function onERC721Received(address, address, uint256, bytes calldata) external returns (bytes4);
}
contract VoucherMint {
    mapping(uint256 => address) public ownerOf;
    mapping(address => uint256) public vouchers;
    uint256 public count;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(status != _ENTERED);
        status = _ENTERED;
        _;
        status = _NOT_ENTERED;
    }
    constructor() {
        vouchers[msg.sender] = 300;
    }
    function passVouchers(address to, uint256 n) external nonReentrant { // fix: reentrancy redeem
    function passVouchers(address to, uint256 n) external { // bug: reentrancy redeem
        vouchers[msg.sender] -= n;
        vouchers[to] += n;
    }
    function redeem() external nonReentrant {
        uint256 left = vouchers[msg.sender] - 1;
        _safeMint(msg.sender);
        vouchers[msg.sender] = left;
    }
    function _safeMint(address to) private {
        ownerOf[++count] = to;
        if (to.code.length > 0) {
            require(IERC721Receiver(to).onERC721Received(to, address(0), count, "") == 0x150b7a02);
        }
    }
}
