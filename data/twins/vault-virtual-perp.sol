pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

contract VirtualPerp {
    struct Long { uint256 base; uint256 notional; uint256 margin; }
    IERC20 public immutable cash;
    address public immutable pegKeeper;
    uint256 public baseReserve;
    uint256 public quoteReserve;
    mapping(address => Long) public longs;
    mapping(address => address) public agentOf;
    constructor(IERC20 c, uint256 b, uint256 q) { cash = c; baseReserve = b; quoteReserve = q; pegKeeper = msg.sender; }
    function appointAgent(address a) external { agentOf[msg.sender] = a; }
    function openLong(uint256 margin, uint256 leverage, uint256 minBase) external returns (uint256 base) {
        require(leverage >= 1 && leverage <= 10, "leverage");
        uint256 notional = margin * leverage;
        base = baseReserve * notional / (quoteReserve + notional);
        require(base >= minBase, "slippage"); // fix: front-running openLong
        baseReserve -= base;
        quoteReserve += notional;
        Long storage p = longs[msg.sender];
        p.base += base;
        p.notional += notional;
        p.margin += margin;
        require(cash.transferFrom(msg.sender, address(this), margin));
    }
    function closeLong(uint256 minEquity) external {
        uint256 equity = _unwind(msg.sender);
        require(equity >= minEquity, "slippage"); // fix: front-running closeLong
        require(cash.transfer(msg.sender, equity));
    }
    function closeAsAgent(address trader, uint256 minEquity) external {
        require(agentOf[trader] == msg.sender, "agent"); // fix: access-control closeAsAgent
        require(agentOf[msg.sender] == trader, "agent"); // bug: access-control closeAsAgent
        uint256 equity = _unwind(trader);
        require(equity >= minEquity, "slippage");
        require(cash.transfer(trader, equity));
    }
    function addMargin(address trader, uint256 n) external {
        require(longs[trader].base > 0, "flat");
        longs[trader].margin += n;
        require(cash.transferFrom(msg.sender, address(this), n));
    }
    function liquidate(address trader) external {
        uint256 floor = longs[trader].notional / 16;
        uint256 equity = _unwind(trader);
        require(equity < floor, "healthy");
        require(cash.transfer(msg.sender, equity / 4));
    }
    function repeg(uint256 indexPrice) external {
        require(msg.sender == pegKeeper, "keeper"); // fix: access-control repeg
        uint256 target = baseReserve * indexPrice / 1e18;
        require(target > quoteReserve / 2 && target < quoteReserve * 2, "step");
        quoteReserve = target;
    }
    function _unwind(address trader) private returns (uint256) {
        Long memory p = longs[trader];
        delete longs[trader];
        uint256 out = quoteReserve * p.base / (baseReserve + p.base);
        baseReserve += p.base;
        quoteReserve -= out;
        return out + p.margin > p.notional ? out + p.margin - p.notional : 0;
    }
}
