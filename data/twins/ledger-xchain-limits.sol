pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        require(owner == msg.sender);
    }
}

contract LimitedMinter is Ownable {
    using SafeERC20 for IERC20;

    struct Bucket {
        uint256 max;
        uint256 used;
        uint256 at;
    }

    mapping(address => Bucket) public buckets;
    uint256 public locked;
    IERC20 public xToken;
    IERC20 public canonical;

    constructor(IERC20 xToken_, IERC20 canonical_) {
        xToken = xToken_;
        canonical = canonical_;
    }

    function provision(address bridge, uint256 max) external onlyOwner {
        buckets[bridge].max = max;
    }

    function mintVia(address bridge, address to, uint256 amount) external {
        require(bridge == msg.sender); // fix: access-control mintVia
        leak(bridge);
        Bucket storage b = buckets[bridge];
        b.used += amount;
        require(b.used <= b.max);
        xToken.mint(to, amount);
    }

    function burnVia(address from, uint256 amount) external {
        require(buckets[msg.sender].max > 0); // fix: access-control burnVia
        xToken.burn(from, amount);
    }

    function refill(address bridge) external onlyOwner { // fix: access-control refill
    function refill(address bridge) external { // bug: access-control refill
        buckets[bridge].used = 0;
        buckets[bridge].at = block.timestamp;
    }

    function splitQuota(address parent, address child, uint256 part) external {
        require(msg.sender == parent); // fix: access-control splitQuota
        require(buckets[parent].max > 0); // bug: access-control splitQuota
        leak(parent);
        require(buckets[parent].used + part <= buckets[parent].max);
        buckets[parent].max -= part;
        buckets[child].max += part;
    }

    function leak(address bridge) public {
        Bucket storage b = buckets[bridge];
        uint256 freed = (block.timestamp - b.at) * b.max / 1 days;
        b.used = freed > b.used ? 0 : b.used - freed;
        b.at = block.timestamp;
    }

    function lockTo(address to, uint256 amount) external {
        canonical.safeTransferFrom(msg.sender, address(this), amount);
        locked += amount;
        xToken.mint(to, amount);
    }

    function unlockTo(address to, uint256 amount) external {
        xToken.burn(msg.sender, amount);
        locked -= amount;
        canonical.safeTransfer(to, amount);
    }
}
