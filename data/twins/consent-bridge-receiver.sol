pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function allowance(address owner, address spender) external view returns (uint256);
}

interface IMailbox {
    function dispatch(uint32 domain, bytes32 to, bytes calldata body) external payable;
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.transfer.selector, to, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.transferFrom.selector, from, to, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract Harbour is Ownable {
    using SafeERC20 for IERC20;
    struct Parked { address to; uint256 amount; }
    IMailbox public immutable mailbox;
    IERC20 public immutable token;
    uint256 public largeTransfer = 50_000e18;
    mapping(uint32 => bytes32) public peers;
    mapping(bytes32 => Parked) public parked;
    mapping(bytes32 => uint256) public releaseAt;
    mapping(bytes32 => bool) public seen;

    constructor(IMailbox mailbox_, IERC20 token_) {
        mailbox = mailbox_;
        token = token_;
    }

    function enroll(uint32 domain_, bytes32 peer_) external onlyOwner {
        peers[domain_] = peer_;
    }

    function sendFrom(address from_, uint32 domain_, address to_, uint256 amount_) external payable {
        require(peers[domain_] != 0);
        require(from_ == msg.sender); // fix: access-control sendFrom
        require(token.allowance(from_, address(this)) >= amount_); // bug: access-control sendFrom
        token.safeTransferFrom(from_, address(this), amount_);
        mailbox.dispatch{value: msg.value}(domain_, peers[domain_], abi.encode(to_, amount_));
    }

    function bridgeOut(uint32 domain_, address to_, uint256 amount_) external payable {
        require(peers[domain_] != 0 && amount_ != 0);
        token.safeTransferFrom(msg.sender, address(this), amount_);
        mailbox.dispatch{value: msg.value}(domain_, peers[domain_], abi.encode(to_, amount_));
    }

    function handle(uint32 origin_, bytes32 sender_, bytes32 id_, bytes calldata body_) external {
        require(msg.sender == address(mailbox)); // fix: access-control handle
        require(sender_ != 0 && peers[origin_] == sender_);
        (address to, uint256 amount) = abi.decode(body_, (address, uint256));
        _credit(id_, to, amount);
    }

    function handleBounce(uint32 origin_, bytes32 sender_, bytes32 id_, bytes calldata body_) external {
        require(msg.sender == address(mailbox));
        require(sender_ != 0 && peers[origin_] == sender_); // fix: access-control handleBounce
        (address refundee, uint256 amount, uint256 fee) = abi.decode(body_, (address, uint256, uint256));
        _credit(id_, refundee, amount - fee);
    }

    function handleLimit(uint32 origin_, bytes32 sender_, bytes calldata body_) external {
        _authenticate(origin_, sender_);
        largeTransfer = abi.decode(body_, (uint256));
    }

    function retry(bytes32 id_) external {
        Parked memory p = parked[id_];
        require(p.amount != 0 && block.timestamp >= releaseAt[id_]);
        delete parked[id_];
        token.safeTransfer(p.to, p.amount);
    }

    function reroute(bytes32 id_, address to_) external {
        Parked storage p = parked[id_];
        require(p.amount != 0 && to_ != address(0));
        require(p.to == msg.sender); // fix: access-control reroute
        p.to = to_;
        releaseAt[id_] = block.timestamp + 6 hours;
    }

    function _authenticate(uint32 origin_, bytes32 sender_) internal view {
        require(msg.sender == address(mailbox) && sender_ != 0 && peers[origin_] == sender_);
    }

    function _credit(bytes32 id_, address to_, uint256 amount_) internal {
        require(!seen[id_]);
        seen[id_] = true;
        if (amount_ > largeTransfer) {
            parked[id_] = Parked(to_, amount_);
            releaseAt[id_] = block.timestamp + 6 hours;
        } else {
            token.safeTransfer(to_, amount_);
        }
    }
}
