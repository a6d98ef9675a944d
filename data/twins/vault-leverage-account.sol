pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
}

interface ILend {
    function supply(uint256 n) external;
    function withdraw(uint256 n) external;
    function borrow(uint256 n) external;
    function repay(uint256 n) external;
    function health(address who) external view returns (uint256);
}
interface ISwap {
    struct ExactInput { bytes path; address recipient; uint256 amountIn; uint256 amountOutMinimum; }
    function exactInput(ExactInput calldata p) external returns (uint256);
}
interface IRate { function debtPerColl() external view returns (uint256); }
contract LeverageAccount {
    struct Config { ILend market; ISwap router; IRate rate; IERC20 coll; IERC20 debt; }
    Config public cfg;
    address public user;
    uint8 private version;
    address public automation;
    modifier onlyUser() { require(msg.sender == user, "user"); _; }
    modifier upgradeTo(uint8 v) { require(version < v, "done"); version = v; _; }
    function setUp(address u, Config calldata c)
        external
        upgradeTo(1) // fix: access-control setUp
    {
        user = u;
        cfg = c;
        c.coll.approve(address(c.market), type(uint256).max);
        c.debt.approve(address(c.market), type(uint256).max);
    }
    function enableAutomation(address bot) external onlyUser { automation = bot; }
    function topUp(uint256 n) external {
        require(cfg.coll.transferFrom(msg.sender, address(this), n));
        cfg.market.supply(n);
    }
    function boost(uint256 n, uint256 loops) external onlyUser {
        for (uint256 i; i < loops; ++i) {
            cfg.market.borrow(n);
            uint256 got = _swap(cfg.debt, cfg.coll, n, n * 0.99e18 / cfg.rate.debtPerColl()); // fix: front-running boost
            uint256 got = _swap(cfg.debt, cfg.coll, n, 1); // bug: front-running boost
            cfg.market.supply(got);
            n = n * 7 / 10;
        }
    }
    function protect(uint256 n) external {
        require(msg.sender == automation && cfg.market.health(address(this)) < 1.1e18, "trigger");
        cfg.market.withdraw(n);
        uint256 got = _swap(cfg.coll, cfg.debt, n, 0);
        require(got * 1e20 >= n * cfg.rate.debtPerColl() * 98, "slippage"); // fix: front-running protect
        cfg.market.repay(got);
    }
    function deleverage(uint256 n, uint256 minOut) external onlyUser {
        cfg.market.withdraw(n);
        cfg.market.repay(_swap(cfg.coll, cfg.debt, n, minOut));
    }
    function pullCollateral(uint256 n, address to) external {
        require(msg.sender == user, "user"); // fix: access-control pullCollateral
        require(tx.origin == user, "user"); // bug: access-control pullCollateral
        cfg.market.withdraw(n);
        require(cfg.coll.transfer(to, n));
    }
    function _swap(IERC20 a, IERC20 b, uint256 n, uint256 least) private returns (uint256) {
        a.approve(address(cfg.router), n);
        return cfg.router.exactInput(ISwap.ExactInput({path: abi.encodePacked(a, uint24(500), b), recipient: address(this), amountIn: n, amountOutMinimum: least}));
    }
}
