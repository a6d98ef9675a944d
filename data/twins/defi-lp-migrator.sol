pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function mint(address to, uint256 value) external;
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function forceApprove(IERC20 token, address spender, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.approve, (spender, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
    }
}

abstract contract Ownable {
    address public owner = msg.sender;
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;
    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IOldRouter {
    function removeLiquidityETH(address token, uint256 liquidity, uint256 tokenMin, uint256 ethMin, address to, uint256 deadline) external returns (uint256, uint256);
    function quoteRemove(address token, uint256 liquidity) external view returns (uint256, uint256);
}

interface IHyperVault {
    function deposit(uint256 amountToken, address to, uint256 minShares) external payable returns (uint256);
    function previewDeposit(uint256 amountToken, uint256 amountEth) external view returns (uint256);
    function withdraw(uint256 shares, address to, uint256[2] calldata minAmounts) external returns (uint256, uint256);
}

library Slippage {
    function down(uint256 amount, uint256 bps) internal pure returns (uint256) {
        return amount * (10_000 - bps) / 10_000;
    }
}

contract LpMigrator is Ownable, ReentrancyGuard {
    using SafeERC20 for IERC20;
    using Slippage for uint256;
    IOldRouter public immutable oldRouter;
    IHyperVault public immutable hyper;
    IERC20 public immutable oldLp;
    IERC20 public immutable oldToken;
    IERC20 public immutable token;
    mapping(address => uint256) public vaultShares;
    uint256 public protocolShares;
    uint256 public maxSlippageBps = 50;
    bool public paused;
    modifier whenNotPaused() {
        require(!paused);
        _;
    }
    constructor(IOldRouter r, IHyperVault h, IERC20[3] memory t) {
        oldRouter = r;
        hyper = h;
        (oldLp, oldToken, token) = (t[0], t[1], t[2]);
        t[0].forceApprove(address(r), type(uint256).max);
        t[2].forceApprove(address(h), type(uint256).max);
    }
    receive() external payable {
        require(msg.sender == address(oldRouter));
    }
    function setPaused(bool value) external onlyOwner {
        paused = value;
    }
    function _break(uint256 lp, uint256 minToken, uint256 minEth) internal returns (uint256 tokens, uint256 eth) {
        oldLp.safeTransferFrom(msg.sender, address(this), lp);
        (tokens, eth) = oldRouter.removeLiquidityETH(address(oldToken), lp, minToken, minEth, address(this), block.timestamp);
        tokens *= 10;
        token.mint(address(this), tokens);
    }
    function convert(uint256 amount) external whenNotPaused {
        oldToken.safeTransferFrom(msg.sender, address(0xdead), amount);
        token.mint(msg.sender, amount * 10);
    }
    function migrate(uint256 lp, uint256 minToken, uint256 minEth, uint256 minShares) external nonReentrant whenNotPaused {
        (uint256 tokens, uint256 eth) = _break(lp, minToken, minEth);
        vaultShares[msg.sender] += hyper.deposit{value: eth}(tokens, address(this), minShares);
    }
    function migrateOut(uint256 lp, uint256 minToken, uint256 minEth) external nonReentrant whenNotPaused { // fix: front-running migrateOut
    function migrateOut(uint256 lp) external nonReentrant whenNotPaused { // bug: front-running migrateOut
        (uint256 minToken, uint256 minEth) = oldRouter.quoteRemove(address(oldToken), lp); // bug: front-running migrateOut
        (uint256 tokens, uint256 eth) = _break(lp, minToken.down(maxSlippageBps), minEth.down(maxSlippageBps));
        token.safeTransfer(msg.sender, tokens);
        (bool ok,) = msg.sender.call{value: eth}("");
        require(ok);
    }
    function migrateTreasury(uint256 lp, uint256 minShares) external onlyOwner { // fix: front-running migrateTreasury
    function migrateTreasury(uint256 lp) external onlyOwner { // bug: front-running migrateTreasury
        (uint256 tokens, uint256 eth) = _break(lp, 0, 0);
        uint256 shares = hyper.deposit{value: eth}(tokens, address(this), 0);
        require(shares >= minShares); // fix: front-running migrateTreasury
        protocolShares += shares;
    }
    function addFresh(uint256 tokens, uint256 quoted) external payable nonReentrant whenNotPaused {
        token.safeTransferFrom(msg.sender, address(this), tokens);
        if (quoted == 0) revert(); // fix: front-running addFresh
        quoted = hyper.previewDeposit(tokens, msg.value); // bug: front-running addFresh
        vaultShares[msg.sender] += hyper.deposit{value: msg.value}(tokens, address(this), quoted.down(maxSlippageBps));
    }
    function leave(uint256 shares, uint256[2] calldata mins) external nonReentrant { // fix: front-running leave
    function leave(uint256 shares) external nonReentrant { // bug: front-running leave
        vaultShares[msg.sender] -= shares;
        uint256[2] memory mins; // bug: front-running leave
        hyper.withdraw(shares, msg.sender, mins);
    }
    function recall(uint256 shares, uint256 minToken, uint256 minEth) external onlyOwner {
        protocolShares -= shares;
        (uint256 tokens, uint256 eth) = hyper.withdraw(shares, msg.sender, [uint256(0), 0]);
        require(tokens >= minToken && eth >= minEth);
    }
}
