pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
}

interface IPool {
    function repay(address asset, uint256 n, address who) external;
    function withdrawFor(address who, address asset, uint256 n, address to) external;
    function borrowFor(address who, address asset, uint256 n, address to) external;
    function supply(address asset, uint256 n, address who) external;
    function flash(address asset, uint256 n, bytes calldata d) external;
}
interface IBatch {
    struct Step { bytes32 poolId; uint256 inIndex; uint256 outIndex; uint256 amount; }
    function batchSwap(uint8 kind, Step[] calldata s, address[] calldata assets, int256[] calldata limits, uint256 by) external returns (int256[] memory);
}
contract RepayAdapter {
    struct Job { address user; address coll; address debt; uint256 amount; uint256 minOut; bytes32 poolId; }
    IPool immutable pool;
    IPool immutable oldPool;
    IBatch immutable dex;
    bytes32 private expected;
    constructor(IPool p, IPool o, IBatch d) { pool = p; oldPool = o; dex = d; }
    function repayWithCollateral(Job calldata j) external {
        require(j.user == msg.sender, "user"); // fix: access-control repayWithCollateral
        pool.withdrawFor(j.user, j.coll, j.amount, address(this));
        uint256 got = _swap(j.coll, j.debt, j.amount, j.minOut, j.poolId);
        IERC20(j.debt).approve(address(pool), got);
        pool.repay(j.debt, got, j.user);
    }
    function lever(Job calldata j) external {
        pool.borrowFor(msg.sender, j.debt, j.amount, address(this));
        uint256 got = _swap(j.debt, j.coll, j.amount, j.minOut, j.poolId); // fix: front-running lever
        uint256 got = _swap(j.debt, j.coll, j.amount, 0, j.poolId); // bug: front-running lever
        _supply(j.coll, got, msg.sender);
    }
    function refinance(address coll, uint256 c, address debt, uint256 d) external {
        bytes memory data = abi.encode(msg.sender, msg.sender, coll, c);
        expected = keccak256(data);
        pool.flash(debt, d, data);
        delete expected;
    }
    function onFlash(address debt, uint256 d, bytes calldata data) external {
        require(msg.sender == address(pool) && keccak256(data) == expected, "flash"); // fix: access-control onFlash
        delete expected;
        (address from, address to, address coll, uint256 c) = abi.decode(data, (address, address, address, uint256));
        IERC20(debt).approve(address(oldPool), d);
        oldPool.repay(debt, d, from);
        oldPool.withdrawFor(from, coll, c, address(this));
        _supply(coll, c, to);
        pool.borrowFor(to, debt, d, address(pool));
    }
    function supplyFor(address asset, uint256 n, address who) external {
        require(IERC20(asset).transferFrom(msg.sender, address(this), n));
        _supply(asset, n, who);
    }
    function borrowTo(address account, address asset, uint256 n, address to) external {
        require(account == msg.sender, "account"); // fix: access-control borrowTo
        require(n > 0 && to != address(0), "input");
        pool.borrowFor(account, asset, n, to);
    }
    function _supply(address asset, uint256 n, address who) private {
        IERC20(asset).approve(address(pool), n);
        pool.supply(asset, n, who);
    }
    function _swap(address a, address b, uint256 n, uint256 least, bytes32 id) private returns (uint256) {
        require(n < 2 ** 128 && least < 2 ** 128, "size");
        IBatch.Step[] memory s = new IBatch.Step[](1);
        s[0] = IBatch.Step(id, 0, 1, n);
        address[] memory assets = new address[](2);
        (assets[0], assets[1]) = (a, b);
        int256[] memory limits = new int256[](2);
        (limits[0], limits[1]) = (int256(n), -int256(least));
        IERC20(a).approve(address(dex), n);
        return uint256(-dex.batchSwap(0, s, assets, limits, block.timestamp)[1]);
    }
}
