pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
library Tokens {
    function pull(IERC20 t, address from, uint256 v) internal { require(t.transferFrom(from, address(this), v), "pull"); }
    function push(IERC20 t, address to, uint256 v) internal { require(t.transfer(to, v), "push"); }
}
contract QuoteAggregator {
    using Tokens for IERC20;
    struct Route { IERC20 src; IERC20 dst; uint256 amount; uint256 minReturn; address venue; address spender; bytes data; }
    address public immutable admin = msg.sender;
    mapping(address => bool) public venues;
    mapping(address => bool) public adapters;
    mapping(address => mapping(IERC20 => uint256)) public rebates;
    bool private busy;
    modifier lock() { require(!busy); busy = true; _; busy = false; }
    function list(address who, bool venue, bool adapter) external {
        require(msg.sender == admin);
        venues[who] = venue;
        adapters[who] = adapter;
    }
    function _run(Route calldata r) internal returns (uint256) {
        uint256 start = r.dst.balanceOf(address(this));
        r.src.approve(r.spender, r.amount);
        (bool ok, ) = r.venue.call(r.data);
        require(ok, "venue failed");
        r.src.approve(r.spender, 0);
        return r.dst.balanceOf(address(this)) - start;
    }
    function trade(Route calldata r) external lock {
        require(venues[r.venue] && venues[r.spender], "unlisted"); // fix: access-control trade
        r.src.pull(msg.sender, r.amount);
        uint256 got = _run(r);
        require(got >= r.minReturn, "return");
        r.dst.push(msg.sender, got);
    }
    function tradeMany(Route[] calldata routes, address to) external lock {
        for (uint256 i; i < routes.length; ++i) {
            Route calldata r = routes[i];
            require(venues[r.venue] && venues[r.spender], "unlisted");
            r.src.pull(msg.sender, r.amount);
            uint256 got = _run(r);
            require(got >= r.minReturn, "return"); // fix: front-running tradeMany
            require(got > 0, "return"); // bug: front-running tradeMany
            r.dst.push(to, got);
        }
    }
    function viaAdapter(address adapter, IERC20 src, IERC20 dst, uint256 amount, uint256 least) external lock {
        require(adapters[adapter], "adapter"); // fix: access-control viaAdapter
        require(adapter.code.length != 0, "adapter"); // bug: access-control viaAdapter
        src.pull(msg.sender, amount);
        (bool ok, bytes memory ret) = adapter.delegatecall(abi.encodeWithSignature("convert(address,address,uint256)", src, dst, amount));
        require(ok);
        uint256 got = abi.decode(ret, (uint256));
        require(got >= least);
        dst.push(msg.sender, got);
    }
    function fundRebate(IERC20 token, address sponsor, address partner, uint256 amount) external lock {
        token.pull(msg.sender, amount); // fix: access-control fundRebate
        token.pull(sponsor, amount); // bug: access-control fundRebate
        rebates[partner][token] += amount;
    }
    function payRebate(IERC20 token, address partner) external lock {
        uint256 due = rebates[partner][token];
        delete rebates[partner][token];
        token.push(partner, due);
    }
}
