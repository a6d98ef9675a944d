pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IAmm {
    function addLiquidityETH(address t, uint256 n, uint256 tMin, uint256 eMin, address to, uint256 by) external payable returns (uint256, uint256, uint256);
    function removeLiquidityETH(address t, uint256 lp, uint256 tMin, uint256 eMin, address to, uint256 by) external returns (uint256, uint256);
}
interface IPair { function getReserves() external view returns (uint112, uint112, uint32); function totalSupply() external view returns (uint256); }
interface IFair { function fairReserves() external view returns (uint256, uint256); }
contract LiquidityOperations {
    IAmm immutable amm;
    IERC20 immutable stable;
    address immutable pair;
    IFair immutable fair;
    address public custodian;
    address public immutable minter;
    uint256 public borrowed;
    modifier byCustodian() { require(msg.sender == custodian, "Not custodian"); _; }
    constructor(IAmm a, IERC20 s, address p, IFair f, address m) {
        amm = a; stable = s; pair = p; fair = f; minter = m; custodian = msg.sender;
        s.approve(address(a), type(uint256).max);
        IERC20(p).approve(address(a), type(uint256).max);
    }
    receive() external payable {}
    function expand(uint256 eth) external byCustodian returns (uint256 lp) {
        (uint256 s, uint256 e) = fair.fairReserves(); // fix: front-running expand
        (uint256 s, uint256 e,) = IPair(pair).getReserves(); // bug: front-running expand
        uint256 n = eth * s / e;
        (,, lp) = amm.addLiquidityETH{value: eth}(address(stable), n, n * 99 / 100, eth * 99 / 100, address(this), block.timestamp);
    }
    function contractSupply(uint256 lp) external byCustodian {
        (uint256 s, uint256 e) = fair.fairReserves(); // fix: front-running contractSupply
        uint256 part = lp * 0.99e18 / IPair(pair).totalSupply(); // fix: front-running contractSupply
        (uint256 got,) = amm.removeLiquidityETH(address(stable), lp, s * part / 1e18, e * part / 1e18, address(this), block.timestamp); // fix: front-running contractSupply
        (uint256 got,) = amm.removeLiquidityETH(address(stable), lp, 0, 0, address(this), block.timestamp); // bug: front-running contractSupply
        _giveBack(got);
    }
    function exitAll(uint256 sMin, uint256 eMin, uint256 by) external byCustodian {
        amm.removeLiquidityETH(address(stable), IERC20(pair).balanceOf(address(this)), sMin, eMin, minter, by);
    }
    function noteLoan(uint256 n) external {
        require(msg.sender == minter, "Not minter");
        borrowed += n;
    }
    function delegateLp(address gauge, uint256 lp)
        external
        byCustodian // fix: access-control delegateLp
    {
        require(gauge != address(0) && lp <= IERC20(pair).balanceOf(address(this)), "Bad input");
        IERC20(pair).approve(gauge, 0);
        IERC20(pair).approve(gauge, lp);
    }
    function returnEther(uint256 eth, uint256 credit) external byCustodian {
        borrowed -= credit;
        require(payable(minter).send(eth), "Send failed"); // fix: unchecked-call returnEther
        payable(minter).send(eth); // bug: unchecked-call returnEther
    }
    function _giveBack(uint256 n) internal {
        if (n > borrowed) n = borrowed;
        borrowed -= n;
        stable.transfer(minter, n);
    }
}
