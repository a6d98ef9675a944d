pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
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
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

interface IPegFeed {
    function read() external view returns (uint256 price, uint256 at);
}

interface ISavings {
    function supply(uint256 amount) external;
    function recall(uint256 amount, address to) external;
}

contract PegModule is Ownable {
    using SafeERC20 for IERC20;
    IERC20 public immutable stable;
    IERC20 public immutable backing;
    IPegFeed public immutable feed;
    ISavings public savings;
    uint256 public minted;
    uint256 public ceiling;
    bool public halted;
    mapping(address => uint256) public amoDebt;
    mapping(address => bool) public isAmo;

    modifier notHalted() {
        require(!halted, "halted");
        _;
    }

    constructor(IERC20 s, IERC20 b, IPegFeed f, uint256 c) {
        stable = s;
        backing = b;
        feed = f;
        ceiling = c;
    }

    function sellBacking(address usr, uint256 amt) external notHalted {
        minted += amt;
        require(minted <= ceiling, "ceiling");
        backing.safeTransferFrom(msg.sender, address(this), amt);
        stable.mint(usr, amt * 1e12);
    }

    function buyBacking(address usr, uint256 amt) external notHalted {
        minted -= amt;
        stable.burn(msg.sender, amt * 1e12);
        backing.safeTransfer(usr, amt);
    }

    function haltOnDepeg() external notHalted {
        (uint256 price, uint256 at) = feed.read();
        require(block.timestamp - at < 1 hours, "stale");
        require(price < 0.97e8, "pegged");
        halted = true;
    }

    function resume() external onlyOwner { // fix: access-control resume
    function resume() external { // bug: access-control resume
        require(halted, "live");
        halted = false;
        ceiling = minted + 1_000_000e6;
    }

    function enlistAmo(address amo) external onlyOwner {
        isAmo[amo] = true;
    }

    function expand(address amo, address to, uint256 amt) external notHalted {
        require(isAmo[amo], "amo");
        require(amo == msg.sender, "amo"); // fix: access-control expand
        amoDebt[amo] += amt;
        require(amoDebt[amo] <= minted * 1e12 / 5, "limit");
        stable.mint(to, amt);
    }

    function contractSupply(address amo, uint256 amt) external {
        amoDebt[amo] -= amt;
        stable.burn(msg.sender, amt);
    }

    function parkIdle(ISavings venue, uint256 amt) external notHalted onlyOwner { // fix: access-control parkIdle
    function parkIdle(ISavings venue, uint256 amt) external notHalted { // bug: access-control parkIdle
        require(backing.balanceOf(address(this)) - amt >= minted / 10, "buffer");
        savings = venue;
        require(backing.approve(address(venue), amt));
        venue.supply(amt);
    }

    function unpark(uint256 amt, address to) external onlyOwner { // fix: access-control unpark
    function unpark(uint256 amt, address to) external { // bug: access-control unpark
        require(address(savings) != address(0) && amt > 0, "none");
        savings.recall(amt, to);
    }
}
