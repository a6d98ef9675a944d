pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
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

abstract contract Ownable {
    address public owner = msg.sender;
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

interface IOptionAmm {
    function openPosition(uint256 strikeId, uint256 size, uint256 minPremium) external returns (uint256);
    function closePosition(uint256 strikeId, uint256 size, uint256 maxCost) external returns (uint256);
    function quote(uint256 strikeId, uint256 size) external view returns (uint256);
}

interface IVolOracle {
    function fairPremium(uint256 strikeId, uint256 size) external view returns (uint256);
}

contract OptionRounds is Ownable {
    using SafeERC20 for IERC20;
    struct Receipt { uint16 round; uint104 amount; uint128 shares; }
    IERC20 public immutable asset;
    IOptionAmm public immutable amm;
    IVolOracle public immutable vol;
    uint16 public round = 1;
    uint256 public pending;
    uint256 public shareSupply;
    uint256 public strike;
    uint256 public openSize;
    address[] public joiners;
    mapping(address => Receipt) public receipts;
    mapping(uint256 => uint256) public pps;
    constructor(IERC20 _asset, IOptionAmm _amm, IVolOracle _vol) {
        (asset, amm, vol) = (_asset, _amm, _vol);
        _asset.forceApprove(address(_amm), type(uint256).max);
    }
    function _assertUint104(uint256 _n) internal pure {
        require(_n <= type(uint104).max, "104");
    }
    function _roll(address _who) internal returns (Receipt storage r) {
        r = receipts[_who];
        if (r.round < round && r.amount > 0) {
            uint256 shares = r.shares + uint256(r.amount) * 1e18 / pps[r.round];
            require(shares <= type(uint128).max, "128");
            r.shares = uint128(shares);
            r.amount = 0;
        }
        r.round = round;
    }
    function depositFor(uint256 _amount, address _creditor) external {
        Receipt storage r = _roll(_creditor);
        uint256 sum = r.amount + _amount;
        _assertUint104(sum);
        r.amount = uint104(sum);
        pending += _amount;
        joiners.push(_creditor);
        asset.safeTransferFrom(msg.sender, address(this), _amount);
    }
    function withdrawInstantly(uint256 _amount) external {
        Receipt storage r = _roll(msg.sender);
        _assertUint104(_amount); // fix: arithmetic withdrawInstantly
        require(r.amount >= uint104(_amount), "Exceed");
        r.amount -= uint104(_amount);
        pending -= _amount;
        asset.safeTransfer(msg.sender, _amount);
    }
    function write(uint256 _strike, uint256 _size) external onlyOwner {
        require(openSize == 0, "Open");
        (strike, openSize) = (_strike, _size);
        uint256 premium = vol.fairPremium(_strike, _size); // fix: front-running write
        uint256 premium = amm.quote(_strike, _size); // bug: front-running write
        amm.openPosition(_strike, _size, premium * 97 / 100);
    }
    function stopLoss() external {
        uint256 size = openSize;
        uint256 fair = vol.fairPremium(strike, size);
        require(fair > size / 5, "Healthy");
        openSize = 0;
        amm.closePosition(strike, size, fair * 103 / 100); // fix: front-running stopLoss
        amm.closePosition(strike, size, type(uint256).max); // bug: front-running stopLoss
    }
    function buyBack(uint256 _size, uint256 _budget) external onlyOwner {
        openSize -= _size;
        uint256 cost = amm.closePosition(strike, _size, type(uint256).max);
        require(cost <= _budget, "Cost");
    }
    function nextRound() external onlyOwner {
        require(openSize == 0, "Open");
        uint256 price = shareSupply == 0 ? 1e18 : (asset.balanceOf(address(this)) - pending) * 1e18 / shareSupply;
        pps[round] = price;
        shareSupply += pending * 1e18 / price;
        pending = 0;
        round += 1;
        while (joiners.length != 0) { // bug: denial-of-service nextRound
            _roll(joiners[joiners.length - 1]); // bug: denial-of-service nextRound
            joiners.pop(); // bug: denial-of-service nextRound
        } // bug: denial-of-service nextRound
    }
    function rollAccounts(address[] calldata _accounts) external {
        for (uint256 i; i < _accounts.length; i++) _roll(_accounts[i]);
    }
    function redeem(uint128 _shares) external {
        require(openSize == 0, "Open");
        _roll(msg.sender).shares -= _shares;
        shareSupply -= _shares;
        asset.safeTransfer(msg.sender, _shares * pps[round - 1] / 1e18);
    }
}
