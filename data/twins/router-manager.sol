pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IPositions {
    struct Decrease { uint256 id; uint128 liquidity; uint256 amount0Min; uint256 amount1Min; uint256 deadline; }
    struct Increase { uint256 id; uint256 amount0; uint256 amount1; uint256 amount0Min; uint256 amount1Min; }
    function decreaseLiquidity(Decrease calldata) external returns (uint256, uint256);
    function increaseLiquidity(Increase calldata) external returns (uint128, uint256, uint256);
    function collect(uint256 id, address to) external returns (uint256, uint256);
    function transferFrom(address, address, uint256) external;
    function ownerOf(uint256) external view returns (address);
}
contract PositionSteward {
    IPositions public immutable npm;
    IERC20 public immutable token0;
    IERC20 public immutable token1;
    mapping(uint256 => address) public depositor;
    error NotDepositor(uint256 id);
    constructor(IPositions p, IERC20 a, IERC20 b) {
        npm = p; token0 = a; token1 = b;
        a.approve(address(p), type(uint256).max);
        b.approve(address(p), type(uint256).max);
    }
    modifier owns(uint256 id) { if (depositor[id] != msg.sender) revert NotDepositor(id); _; }
    function onERC721Received(address, address from, uint256 id, bytes calldata) external returns (bytes4) {
        require(msg.sender == address(npm), "collection"); // fix: access-control onERC721Received
        depositor[id] = from;
        return this.onERC721Received.selector;
    }
    function grow(uint256 id, uint256 a0, uint256 a1, uint256 min0, uint256 min1) external {
        require(token0.transferFrom(msg.sender, address(this), a0));
        require(token1.transferFrom(msg.sender, address(this), a1));
        IPositions.Increase memory p;
        p.id = id;
        p.amount0 = a0;
        p.amount1 = a1;
        p.amount0Min = min0; // fix: front-running grow
        p.amount1Min = min1; // fix: front-running grow
        (, uint256 u0, uint256 u1) = npm.increaseLiquidity(p);
        require(token0.transfer(msg.sender, a0 - u0) && token1.transfer(msg.sender, a1 - u1));
    }
    function shrink(uint256 id, uint128 liquidity, uint256 min0, uint256 min1) external owns(id) {
        npm.decreaseLiquidity(IPositions.Decrease({
            id: id,
            liquidity: liquidity,
            amount0Min: min0, amount1Min: min1, // fix: front-running shrink
            amount0Min: 0, amount1Min: 0, // bug: front-running shrink
            deadline: block.timestamp
        }));
        npm.collect(id, msg.sender);
    }
    function forwardFees(uint256 id) external {
        require(depositor[id] != address(0));
        npm.collect(id, depositor[id]);
    }
    function collectTo(uint256[] calldata ids, address to) external returns (uint256 f0, uint256 f1) {
        for (uint256 i; i < ids.length; ++i) {
            if (depositor[ids[i]] != msg.sender) revert NotDepositor(ids[i]); // fix: access-control collectTo
            if (depositor[ids[0]] != msg.sender) revert NotDepositor(ids[0]); // bug: access-control collectTo
            (uint256 a, uint256 b) = npm.collect(ids[i], to);
            f0 += a;
            f1 += b;
        }
    }
    function release(uint256 id, address to)
        external
        owns(id) // fix: access-control release
    {
        delete depositor[id];
        npm.transferFrom(address(this), to, id);
    }
}
