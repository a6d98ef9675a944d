pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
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

interface IPair {
    function getReserves() external view returns (uint112, uint112, uint32);
    function swap(uint256 out0, uint256 out1, address to, bytes calldata data) external;
    function burn(address to) external returns (uint256, uint256);
    function mint(address to) external returns (uint256);
}

interface IFeed {
    function latestRoundData() external view returns (uint80, int256, uint256, uint256, uint80);
}

contract FeeBurner {
    using SafeERC20 for IERC20;
    IPair public immutable PAIR;
    IERC20 public immutable STABLE;
    IERC20 public immutable GOV;
    IFeed public immutable FEED;
    address public immutable stakers;
    mapping(address => bool) public operators;
    uint256 public totalBought;
    error Unauthorized();
    error Short();
    modifier auth() {
        if (!operators[msg.sender]) revert Unauthorized();
        _;
    }
    constructor(IPair pair, IERC20 stable, IERC20 gov, IFeed feed, address stakers_) {
        PAIR = pair;
        STABLE = stable;
        GOV = gov;
        FEED = feed;
        stakers = stakers_;
        operators[msg.sender] = true;
    }
    function _out(uint256 amt, uint256 rIn, uint256 rOut) internal pure returns (uint256) {
        return amt * 997 * rOut / (rIn * 1000 + amt * 997);
    }
    function _price() internal view returns (uint256) {
        (, int256 answer,, uint256 updated,) = FEED.latestRoundData();
        require(answer > 0 && block.timestamp - updated < 1 hours);
        return uint256(answer);
    }
    function _buy(uint256 amt, address to) internal returns (uint256 got) {
        (uint256 r0, uint256 r1,) = PAIR.getReserves();
        got = _out(amt, r0, r1);
        STABLE.safeTransfer(address(PAIR), amt);
        PAIR.swap(0, got, to, "");
    }
    function convert() external {
        require(msg.sender == tx.origin);
        uint256 amt = STABLE.balanceOf(address(this));
        uint256 bounty = amt / 1000;
        STABLE.safeTransfer(msg.sender, bounty);
        uint256 got = _buy(amt - bounty, stakers);
        if (got * _price() / 1e8 < amt * 98 / 100) revert Short(); // fix: front-running convert
        totalBought += got;
    }
    function buyAndBurn(uint256 amt) external auth {
        uint256 target = amt * 1e8 / _price();
        uint256 got = _buy(amt, address(0xdead));
        if (got < target - target / 50) revert Short();
        totalBought += got;
    }
    function raiseStable(uint256 amt) external auth {
        (uint256 r0, uint256 r1,) = PAIR.getReserves();
        uint256 got = _out(amt, r1, r0);
        uint256 fair = amt * _price() / 1e8; // fix: front-running raiseStable
        uint256 fair = amt * r0 / r1; // bug: front-running raiseStable
        if (got < fair * 97 / 100) revert Short();
        GOV.safeTransfer(address(PAIR), amt);
        PAIR.swap(got, 0, address(this), "");
    }
    function deepen(uint256 amt, uint256 minLp) external auth { // fix: front-running deepen
    function deepen(uint256 amt) external auth { // bug: front-running deepen
        uint256 got = _buy(amt / 2, address(this));
        STABLE.safeTransfer(address(PAIR), amt - amt / 2);
        GOV.safeTransfer(address(PAIR), got);
        uint256 liquidity = PAIR.mint(address(this));
        if (liquidity < minLp) revert Short(); // fix: front-running deepen
        if (liquidity == 0) revert Short(); // bug: front-running deepen
    }
    function unwind(uint256 liquidity, uint256 min0, uint256 min1) external auth {
        IERC20(address(PAIR)).safeTransfer(address(PAIR), liquidity);
        (uint256 a, uint256 b) = PAIR.burn(address(this));
        if (a < min0 || b < min1) revert Short();
    }
    function donateAndBuy(uint256 amt, uint256 minGov) external { // fix: front-running donateAndBuy
    function donateAndBuy(uint256 amt) external { // bug: front-running donateAndBuy
        STABLE.safeTransferFrom(msg.sender, address(this), amt);
        uint256 got = _buy(amt, address(this));
        if (got < minGov) revert Short(); // fix: front-running donateAndBuy
        GOV.safeTransfer(stakers, got / 100);
        GOV.safeTransfer(msg.sender, got - got / 100);
    }
    function swapExact(uint256 amt, uint256 out) external auth {
        STABLE.safeTransfer(address(PAIR), amt);
        PAIR.swap(0, out, stakers, "");
        totalBought += out;
    }
}
