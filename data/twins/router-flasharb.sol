pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IVault { function flashLoan(address to, IERC20[] calldata tokens, uint256[] calldata amounts, bytes calldata data) external; }
interface IPair { function token0() external view returns (address); function token1() external view returns (address); }
interface IPairs { function getPair(address, address) external view returns (address); }
abstract contract Crew {
    mapping(address => bool) public crew;
    address public immutable captain = msg.sender;
    modifier onlyCrew() { require(crew[msg.sender] || msg.sender == captain, "crew"); _; }
    function hire(address who, bool on) external { require(msg.sender == captain); crew[who] = on; }
}
contract SpreadBot is Crew {
    struct Step { address target; bytes payload; }
    IVault immutable vault;
    IPairs immutable pairs;
    address immutable minter;
    bytes32 private pending;
    constructor(IVault v, IPairs p, address m) { vault = v; pairs = p; minter = m; }
    function _steps(bytes calldata data) internal {
        Step[] memory steps = abi.decode(data, (Step[]));
        for (uint256 i = 0; i < steps.length; i++) {
            (bool ok, ) = steps[i].target.call(steps[i].payload);
            require(ok, "step");
        }
    }
    function strike(IERC20[] calldata tokens, uint256[] calldata amounts, bytes calldata data, uint256 profit) external onlyCrew {
        uint256 start = tokens[0].balanceOf(address(this));
        pending = keccak256(data);
        vault.flashLoan(address(this), tokens, amounts, data);
        delete pending;
        require(tokens[0].balanceOf(address(this)) >= start + profit, "loss");
    }
    function receiveFlashLoan(IERC20[] calldata tokens, uint256[] calldata amounts, uint256[] calldata fees, bytes calldata data) external {
        require(msg.sender == address(vault) && pending == keccak256(data), "loan"); // fix: access-control receiveFlashLoan
        _steps(data);
        for (uint256 i; i < tokens.length; i++) require(tokens[i].transfer(address(vault), amounts[i] + fees[i]));
    }
    function pairCall(address sender, uint256 amount0, uint256 amount1, bytes calldata data) external {
        address t0 = IPair(msg.sender).token0();
        address t1 = IPair(msg.sender).token1();
        require(pairs.getPair(t0, t1) == msg.sender, "pair"); // fix: access-control pairCall
        require(sender == address(this), "sender");
        _steps(data);
        require(IERC20(amount0 > 0 ? t0 : t1).transfer(msg.sender, (amount0 + amount1) * 1000 / 997 + 1));
    }
    function onFlashLoan(address initiator, address token, uint256 amount, uint256 fee, bytes calldata data) external returns (bytes32) {
        if (msg.sender != minter || initiator != address(this)) revert(); // fix: access-control onFlashLoan
        if (msg.sender != minter && initiator != address(this)) revert(); // bug: access-control onFlashLoan
        _steps(data);
        IERC20(token).approve(msg.sender, amount + fee);
        return keccak256("ERC3156FlashBorrower.onFlashLoan");
    }
    function prime(IERC20[] calldata tokens, address spender)
        external
        onlyCrew // fix: access-control prime
    {
        for (uint256 i; i < tokens.length; i++) tokens[i].approve(spender, type(uint256).max);
    }
    function run(bytes calldata data) external onlyCrew { _steps(data); }
    function remit(IERC20 token) external { require(token.transfer(captain, token.balanceOf(address(this)))); }
}
