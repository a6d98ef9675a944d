pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface ICToken {
    function mint(uint256 n) external returns (uint256);
    function redeemUnderlying(uint256 n) external returns (uint256);
    function balanceOfUnderlying(address a) external returns (uint256);
}
interface ISolidRouter {
    struct Route { address from; address to; bool stable; }
    function swapExactTokensForTokens(uint256 n, uint256 least, Route[] calldata r, address to, uint256 by) external returns (uint256[] memory);
}
interface IParent { function management() external view returns (address); function keepers(address a) external view returns (bool); }
abstract contract StrategyBase {
    IParent public parent;
    IERC20 public want;
    bool public shutdown;
    function _onlyParent() internal view { require(msg.sender == address(parent), "!parent"); }
    function _onlyManagement() internal view { require(msg.sender == parent.management(), "!management"); }
    function _free(uint256 n) internal virtual;
    function liquidatePosition(uint256 needed) external returns (uint256 freed, uint256 loss) {
        _onlyParent(); // fix: access-control liquidatePosition
        uint256 loose = want.balanceOf(address(this));
        if (loose < needed) _free(needed - loose);
        freed = want.balanceOf(address(this));
        if (freed > needed) freed = needed;
        loss = needed - freed;
        want.transfer(msg.sender, freed);
    }
}
contract LenderStrategy is StrategyBase {
    ICToken public market;
    IERC20 immutable comp;
    ISolidRouter immutable router;
    constructor(IParent p, IERC20 w, ICToken m, IERC20 c, ISolidRouter r) { parent = p; want = w; market = m; comp = c; router = r; }
    function tend() external {
        require(!shutdown, "shutdown");
        _supply();
    }
    function report(uint256 minWant) external returns (uint256 total) {
        require(parent.keepers(msg.sender), "!keeper");
        uint256 earned = comp.balanceOf(address(this));
        if (earned > 1e15) {
            ISolidRouter.Route[] memory r = new ISolidRouter.Route[](1);
            r[0] = ISolidRouter.Route(address(comp), address(want), false);
            comp.approve(address(router), earned);
            router.swapExactTokensForTokens(
                earned,
                minWant, // fix: front-running report
                0, // bug: front-running report
                r, address(this), block.timestamp
            );
        }
        total = market.balanceOfUnderlying(address(this)) + want.balanceOf(address(this));
    }
    function moveMarket(ICToken next) external {
        _onlyManagement(); // fix: access-control moveMarket
        _free(market.balanceOfUnderlying(address(this)));
        want.approve(address(market), 0);
        market = next;
        _supply();
    }
    function panic() external {
        if (!parent.keepers(msg.sender)) _onlyManagement(); // fix: access-control panic
        shutdown = true;
        _free(market.balanceOfUnderlying(address(this)));
    }
    function resume() external {
        _onlyManagement();
        shutdown = false;
        _supply();
    }
    function _supply() internal {
        uint256 n = want.balanceOf(address(this));
        want.approve(address(market), n);
        require(market.mint(n) == 0, "mint");
    }
    function _free(uint256 n) internal override { require(market.redeemUnderlying(n) == 0, "redeem"); }
}
