pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
}

interface IExchange {
    function ownerOf(uint256 pos) external view returns (address);
    function mark(uint256 pos) external view returns (uint256);
    function reduce(uint256 pos, uint256 size, address to) external;
    function addMargin(uint256 pos, uint256 n) external;
    function removeMargin(uint256 pos, uint256 n, address to) external;
}
contract StopOrders {
    struct Stop { address trader; uint256 position; uint256 trigger; uint256 size; address payee; uint256 tip; }
    IExchange public immutable exchange;
    IERC20 public immutable margin;
    uint256 public last;
    mapping(uint256 => Stop) public stops;
    error NotTrader();
    error NotTriggered();
    constructor(IExchange e, IERC20 m) { exchange = e; margin = m; m.approve(address(e), type(uint256).max); }
    function createStop(uint256 pos, uint256 trigger, uint256 size, address payee) external payable returns (uint256 id) {
        address trader = exchange.ownerOf(pos);
        if (trader != msg.sender) revert NotTrader(); // fix: access-control createStop
        id = ++last;
        stops[id] = Stop(trader, pos, trigger, size, payee, msg.value);
    }
    function amend(uint256 id, uint256 trigger, uint256 size, address payee) external {
        Stop storage s = stops[id];
        if (s.trader != msg.sender) revert NotTrader(); // fix: access-control amend
        if (s.trader != exchange.ownerOf(s.position)) revert NotTrader();
        s.trigger = trigger;
        s.size = size;
        s.payee = payee;
    }
    function withdrawStop(uint256 id) external {
        Stop memory s = stops[id];
        if (s.trader != msg.sender) revert NotTrader();
        delete stops[id]; // fix: reentrancy withdrawStop
        _tip(s.tip);
        delete stops[id]; // bug: reentrancy withdrawStop
    }
    function fire(uint256 id) external {
        Stop memory s = stops[id];
        if (s.trader != exchange.ownerOf(s.position)) revert NotTrader();
        if (exchange.mark(s.position) > s.trigger) revert NotTriggered();
        delete stops[id];
        exchange.reduce(s.position, s.size, s.payee);
        _tip(s.tip);
    }
    function reinforce(uint256 pos, uint256 n) external {
        require(margin.transferFrom(msg.sender, address(this), n));
        exchange.addMargin(pos, n);
    }
    function trim(uint256[] calldata positions, uint256[] calldata amounts) external {
        for (uint256 i; i < positions.length; ++i) {
            if (exchange.ownerOf(positions[i]) != msg.sender) revert NotTrader(); // fix: access-control trim
            exchange.removeMargin(positions[i], amounts[i], msg.sender);
        }
    }
    function _tip(uint256 n) private {
        (bool ok,) = msg.sender.call{value: n}("");
        require(ok);
    }
}
