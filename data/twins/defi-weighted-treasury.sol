pragma solidity ^0.8.20;

interface IERC20 {
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {
    function forceApprove(IERC20 token, address spender, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.approve, (spender, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

interface IBVault {
    struct Join { address[] assets; uint256[] maxAmountsIn; bytes userData; bool fromInternal; }
    struct Exit { address[] assets; uint256[] minAmountsOut; bytes userData; bool toInternal; }
    struct Single { bytes32 poolId; uint8 kind; address assetIn; address assetOut; uint256 amount; bytes userData; }
    struct Funds { address sender; bool fromInternal; address recipient; bool toInternal; }
    function joinPool(bytes32 id, address sender, address recipient, Join calldata request) external;
    function exitPool(bytes32 id, address sender, address recipient, Exit calldata request) external;
    function swap(Single calldata s, Funds calldata f, uint256 limit, uint256 deadline) external returns (uint256);
}

interface IPrices {
    function usdValue(address token, uint256 amount) external view returns (uint256);
    function fromUsd(address token, uint256 usd) external view returns (uint256);
}

contract WeightedTreasury is Ownable {
    using SafeERC20 for IERC20;
    IBVault public immutable venue;
    IPrices public immutable prices;
    IERC20 public immutable bpt;
    bytes32 public immutable poolId;
    address[] public assets;
    mapping(address => uint256) public costBasis;
    uint256 public lastBuyback;
    constructor(IBVault venue_, IPrices prices_, IERC20 bpt_, bytes32 id_, address[] memory assets_) {
        venue = venue_;
        prices = prices_;
        bpt = bpt_;
        poolId = id_;
        assets = assets_;
        for (uint256 i; i < assets_.length; ++i) IERC20(assets_[i]).forceApprove(address(venue_), type(uint256).max);
    }
    function _funds() private view returns (IBVault.Funds memory) {
        return IBVault.Funds(address(this), false, address(this), false);
    }
    function _join(uint256[] memory amounts_, uint256 minBpt_) private returns (uint256) {
        uint256 before = bpt.balanceOf(address(this));
        venue.joinPool(poolId, address(this), address(this), IBVault.Join(assets, amounts_, abi.encode(1, amounts_, minBpt_), false));
        return bpt.balanceOf(address(this)) - before;
    }
    function provide(uint256[] calldata amounts_) external onlyOwner {
        uint256 usd;
        for (uint256 i; i < assets.length; ++i) {
            usd += prices.usdValue(assets[i], amounts_[i]);
        }
        costBasis[address(bpt)] += usd;
        _join(amounts_, prices.fromUsd(address(bpt), usd) * 99 / 100); // fix: front-running provide
        _join(amounts_, 0); // bug: front-running provide
    }
    function provideSingle(uint256 index_, uint256 amount_, uint256 expected_) external onlyOwner {
        uint256[] memory amounts = new uint256[](assets.length);
        amounts[index_] = amount_;
        uint256 minted = _join(amounts, 0);
        require(minted >= expected_);
        costBasis[address(bpt)] += prices.usdValue(assets[index_], amount_);
    }
    function pullSingle(uint256 index_, uint256 bptIn_) external onlyOwner {
        uint256 usd = prices.usdValue(address(bpt), bptIn_);
        costBasis[address(bpt)] -= costBasis[address(bpt)] * bptIn_ / bpt.balanceOf(address(this));
        uint256[] memory floors = new uint256[](assets.length);
        floors[index_] = prices.fromUsd(assets[index_], usd) * 98 / 100; // fix: front-running pullSingle
        venue.exitPool(poolId, address(this), address(this), IBVault.Exit(assets, floors, abi.encode(0, bptIn_, index_), false));
        costBasis[assets[index_]] += usd;
    }
    function pullExact(uint256[] calldata amounts_, uint256 maxBpt_) external onlyOwner {
        bytes memory data = abi.encode(2, amounts_, maxBpt_); // fix: front-running pullExact
        bytes memory data = abi.encode(2, amounts_, bpt.balanceOf(address(this))); // bug: front-running pullExact
        venue.exitPool(poolId, address(this), address(this), IBVault.Exit(assets, amounts_, data, false));
    }
    function buyback() external {
        require(block.timestamp > lastBuyback + 1 days);
        lastBuyback = block.timestamp;
        uint256 budget = IERC20(assets[1]).balanceOf(address(this)) / 50;
        uint256 usd = prices.usdValue(assets[1], budget);
        IBVault.Single memory s = IBVault.Single(poolId, 0, assets[1], assets[0], budget, "");
        venue.swap(s, _funds(), prices.fromUsd(assets[0], usd - usd / 100), block.timestamp); // fix: front-running buyback
        venue.swap(s, _funds(), 0, block.timestamp); // bug: front-running buyback
        costBasis[assets[0]] += usd;
    }
    function acquire(uint256 out_, uint256 maxIn_) external onlyOwner {
        uint256 paid = venue.swap(IBVault.Single(poolId, 1, assets[0], assets[1], out_, ""), _funds(), maxIn_, block.timestamp);
        costBasis[assets[1]] += prices.usdValue(assets[0], paid);
    }
    function evacuate(address to_, uint256[] calldata floors_) external onlyOwner {
        bytes memory data = abi.encode(1, bpt.balanceOf(address(this)));
        delete costBasis[address(bpt)];
        venue.exitPool(poolId, address(this), to_, IBVault.Exit(assets, floors_, data, false));
    }
}
