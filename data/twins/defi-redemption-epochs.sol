pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function burn(address from, uint256 value) external;
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address private _owner;
    error NotOwner();
    constructor() {
        _owner = msg.sender;
    }
    modifier onlyOwner() {
        _checkOwner();
        _;
    }
    function owner() public view returns (address) {
        return _owner;
    }
    function _checkOwner() internal view {
        if (owner() != msg.sender) revert NotOwner();
    }
}

contract EpochRedemptions is Ownable {
    using SafeERC20 for IERC20;
    struct Request {
        address receiver;
        uint128 shares;
    }
    IERC20 public immutable usdc;
    IERC20 public immutable share;
    uint256 public epoch;
    uint256 public cursor;
    mapping(uint256 => Request[]) public requests;
    mapping(uint256 => uint256) public epochShares;
    mapping(uint256 => uint256) public priceAt;
    mapping(address => uint256) public claimable;
    uint256 public settling;
    address[] public feeReceivers;
    error Empty();
    error TooLarge();
    constructor(IERC20 usdc_, IERC20 share_) {
        usdc = usdc_;
        share = share_;
    }
    function requestRedeem(uint256 shares_, address receiver_) external returns (uint256 index) {
        if (shares_ == 0) revert Empty();
        if (shares_ > type(uint128).max) revert TooLarge();
        share.safeTransferFrom(msg.sender, address(this), shares_);
        index = requests[epoch].length;
        requests[epoch].push(Request(receiver_, uint128(shares_)));
        epochShares[epoch] += shares_;
    }
    function _outstanding(uint256 epoch_) internal view returns (uint256 total) {
        total = epochShares[epoch_]; // fix: denial-of-service closeEpoch
        Request[] storage list = requests[epoch_]; // bug: denial-of-service closeEpoch
        for (uint256 i; i < list.length; ++i) { // bug: denial-of-service closeEpoch
            total += list[i].shares; // bug: denial-of-service closeEpoch
        } // bug: denial-of-service closeEpoch
    }
    function closeEpoch(uint256 price_) external onlyOwner {
        uint256 total = _outstanding(epoch);
        priceAt[epoch] = price_;
        epoch += 1;
        share.burn(address(this), total);
        usdc.safeTransferFrom(msg.sender, address(this), total * price_ / 1e18);
    }
    function settle(uint256 count_) external {
        require(settling < epoch);
        Request[] storage list = requests[settling];
        uint256 price = priceAt[settling];
        while (count_ > 0 && cursor < list.length) {
            Request memory r = list[cursor++];
            uint256 assets = r.shares * price / 1e18;
            claimable[r.receiver] += assets; // fix: denial-of-service settle
            usdc.safeTransfer(r.receiver, assets); // bug: denial-of-service settle
            --count_;
        }
        if (cursor == list.length) {
            cursor = 0;
            settling += 1;
        }
    }
    function claimFor(address[] calldata receivers_) external {
        for (uint256 i; i < receivers_.length; ++i) {
            uint256 assets = claimable[receivers_[i]];
            if (assets == 0) continue;
            claimable[receivers_[i]] = 0;
            usdc.safeTransfer(receivers_[i], assets);
        }
    }
    function reduceRequest(uint256 index_, uint128 shares_) external {
        Request storage r = requests[epoch][index_];
        require(r.receiver == msg.sender);
        require(shares_ <= r.shares); // fix: arithmetic reduceRequest
        unchecked {
            r.shares -= shares_;
        }
        epochShares[epoch] -= shares_;
        share.safeTransfer(msg.sender, shares_);
    }
    function setFeeReceivers(address[] calldata list_) external onlyOwner {
        feeReceivers = list_;
    }
    function shareFees(uint256 amount_) external {
        uint256 each = amount_ / feeReceivers.length;
        usdc.safeTransferFrom(msg.sender, address(this), amount_);
        for (uint256 i; i < feeReceivers.length; ++i) {
            claimable[feeReceivers[i]] += each;
        }
    }
    function purge(uint256 count_) external onlyOwner {
        require(settling > 0);
        Request[] storage list = requests[settling - 1];
        for (uint256 i; i < count_ && list.length > 0; ++i) list.pop();
    }
}
