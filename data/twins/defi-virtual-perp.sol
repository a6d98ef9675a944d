pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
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
    address public owner = msg.sender;
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

contract VirtualPerp is Ownable {
    using SafeERC20 for IERC20;
    struct Position { uint256 base; uint256 cost; uint256 margin; uint256 fundingAt; }
    IERC20 public immutable settlement;
    uint256 public baseReserve = 10_000e18;
    uint256 public quoteReserve = 20_000_000e18;
    uint256 public fundingIndex;
    uint256 public fundingTime = block.timestamp;
    uint256 public insurance;
    mapping(address => Position) public positions;
    address[] public traders;
    error PriceImpact();
    error Leverage();
    constructor(IERC20 token) {
        settlement = token;
    }
    function _charge(address trader) internal returns (Position storage p) {
        p = positions[trader];
        uint256 due = p.base * (fundingIndex - p.fundingAt) / 1e18;
        if (due > p.margin) due = p.margin;
        p.margin -= due;
        p.fundingAt = fundingIndex;
        insurance += due;
    }
    function _quoteIn(uint256 quote) internal returns (uint256 base) {
        base = baseReserve * quote / (quoteReserve + quote);
        quoteReserve += quote;
        baseReserve -= base;
    }
    function _baseIn(uint256 base) internal returns (uint256 quote) {
        quote = quoteReserve * base / (baseReserve + base);
        baseReserve += base;
        quoteReserve -= quote;
    }
    function openLong(uint256 margin, uint256 leverage, uint256 baseLimit) external { // fix: front-running openLong
    function openLong(uint256 margin, uint256 leverage) external { // bug: front-running openLong
        if (leverage == 0 || leverage > 10) revert Leverage();
        Position storage p = _charge(msg.sender);
        if (p.base == 0) traders.push(msg.sender);
        uint256 base = _quoteIn(margin * leverage);
        if (base < baseLimit) revert PriceImpact(); // fix: front-running openLong
        p.base += base;
        p.cost += margin * leverage;
        p.margin += margin;
        settlement.safeTransferFrom(msg.sender, address(this), margin);
    }
    function closeLong(uint256 quoteLimit) external { // fix: front-running closeLong
    function closeLong() external { // bug: front-running closeLong
        Position memory p = _charge(msg.sender);
        delete positions[msg.sender];
        uint256 quote = _baseIn(p.base);
        if (quote < quoteLimit) revert PriceImpact(); // fix: front-running closeLong
        uint256 equity = p.margin + quote - p.cost;
        settlement.safeTransfer(msg.sender, equity);
    }
    function reduceLong(uint256 base, uint256 floorPrice) external {
        Position storage p = _charge(msg.sender);
        uint256 cost = p.cost * base / p.base;
        uint256 quote = _baseIn(base);
        if (quote * 1e18 < base * floorPrice) revert PriceImpact();
        p.base -= base;
        p.cost -= cost;
        p.margin = p.margin + quote - cost;
    }
    function payFunding(uint256 indexPrice) external onlyOwner {
        require(block.timestamp >= fundingTime + 1 hours);
        fundingTime = block.timestamp;
        fundingIndex += indexPrice / 100_000;
        address[] memory everyone = traders; // bug: denial-of-service payFunding
        for (uint256 i; i < everyone.length; ++i) { // bug: denial-of-service payFunding
            _charge(everyone[i]); // bug: denial-of-service payFunding
        } // bug: denial-of-service payFunding
    }
    function chargeMany(address[] calldata list) external {
        for (uint256 i; i < list.length; ++i) {
            _charge(list[i]);
        }
    }
    function freeMargin(uint256 amount) external {
        Position storage p = _charge(msg.sender);
        uint256 left;
        left = p.margin - amount; // fix: arithmetic freeMargin
        unchecked { // bug: arithmetic freeMargin
            left = p.margin - amount; // bug: arithmetic freeMargin
        } // bug: arithmetic freeMargin
        if (left < p.cost / 10) revert Leverage();
        p.margin = left;
        settlement.safeTransfer(msg.sender, amount);
    }
    function skimInsurance(uint256 amount) external onlyOwner {
        require(amount <= insurance);
        unchecked {
            insurance -= amount;
        }
        settlement.safeTransfer(msg.sender, amount);
    }
}
