pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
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

interface IStableSwap {
    function exchange(int128 i, int128 j, uint256 dx, uint256 min_dy) external returns (uint256);
    function get_dy(int128 i, int128 j, uint256 dx) external view returns (uint256);
    function add_liquidity(uint256[2] calldata amounts, uint256 min_mint) external returns (uint256);
    function calc_token_amount(uint256[2] calldata amounts, bool deposit) external view returns (uint256);
    function remove_liquidity_one_coin(uint256 lp, int128 i, uint256 min_out) external returns (uint256);
    function calc_withdraw_one_coin(uint256 lp, int128 i) external view returns (uint256);
    function remove_liquidity_imbalance(uint256[2] calldata amounts, uint256 max_burn) external returns (uint256);
    function get_virtual_price() external view returns (uint256);
}

interface IBooster {
    function stake(uint256 amount) external;
    function unstake(uint256 amount) external;
    function staked(address who) external view returns (uint256);
}

contract StableStrategy {
    using SafeERC20 for IERC20;
    IStableSwap public curve;
    IBooster public booster;
    IERC20 public want;
    IERC20 public paired;
    IERC20 public lpToken;
    address public vault;
    address public strategist = msg.sender;
    uint256 public debt;
    uint256 public tolerance = 40;
    uint256 constant BPS = 10_000;
    modifier onlyVault() {
        require(msg.sender == vault, "!vault");
        _;
    }
    modifier onlyKeepers() {
        require(msg.sender == strategist || msg.sender == vault, "!keeper");
        _;
    }
    constructor(IStableSwap _curve, IBooster _booster, IERC20[3] memory _t, address _vault) {
        (curve, booster, vault) = (_curve, _booster, _vault);
        (want, paired, lpToken) = (_t[0], _t[1], _t[2]);
        want.forceApprove(address(_curve), type(uint256).max);
        paired.forceApprove(address(_curve), type(uint256).max);
        lpToken.forceApprove(address(_booster), type(uint256).max);
    }
    function _less(uint256 _x) internal view returns (uint256) {
        return _x * (BPS - tolerance) / BPS;
    }
    function _invest(uint256 _amount) internal {
        uint256[2] memory amounts = [_amount, 0];
        uint256 ideal = _amount * 1e18 / curve.get_virtual_price(); // fix: front-running allocate
        uint256 ideal = curve.calc_token_amount(amounts, true); // bug: front-running allocate
        booster.stake(curve.add_liquidity(amounts, _less(ideal)));
    }
    function allocate(uint256 _amount) external onlyVault {
        want.safeTransferFrom(vault, address(this), _amount);
        debt += _amount;
        uint256 idle = want.balanceOf(address(this));
        if (idle > 1e18) _invest(idle);
    }
    function _divest(uint256 _needed) internal returns (uint256) {
        uint256 lp = _needed * 1e18 / curve.get_virtual_price();
        booster.unstake(lp);
        return curve.remove_liquidity_one_coin(lp, 0, _less(_needed)); // fix: front-running free
        return curve.remove_liquidity_one_coin(lp, 0, _less(curve.calc_withdraw_one_coin(lp, 0))); // bug: front-running free
    }
    function free(uint256 _amount) external onlyVault returns (uint256 loss) {
        uint256 idle = want.balanceOf(address(this));
        if (idle < _amount) idle += _divest(_amount - idle);
        if (idle < _amount) loss = _amount - idle;
        debt -= _amount;
        want.safeTransfer(vault, _amount - loss);
    }
    function tend() external onlyKeepers {
        uint256 dx = paired.balanceOf(address(this));
        if (dx == 0) return;
        curve.exchange(1, 0, dx, _less(dx)); // fix: front-running tend
        curve.exchange(1, 0, dx, 0); // bug: front-running tend
    }
    function takeProfit(uint256 _profit, uint256 _maxBurn) external onlyKeepers { // fix: front-running takeProfit
    function takeProfit(uint256 _profit) external onlyKeepers { // bug: front-running takeProfit
        uint256 all = booster.staked(address(this));
        booster.unstake(all);
        uint256 burned = curve.remove_liquidity_imbalance([_profit, 0], _maxBurn); // fix: front-running takeProfit
        uint256 burned = curve.remove_liquidity_imbalance([_profit, 0], type(uint256).max); // bug: front-running takeProfit
        booster.stake(all - burned);
        want.safeTransfer(vault, _profit);
    }
    function exitAll(uint256 _floor) external onlyKeepers {
        uint256 all = booster.staked(address(this));
        booster.unstake(all);
        curve.remove_liquidity_one_coin(all, 0, 0);
        uint256 got = want.balanceOf(address(this));
        require(got >= _floor, "!floor");
        debt = 0;
        want.safeTransfer(vault, got);
    }
    function repeg(uint256 _dx) external onlyKeepers {
        uint256 quoted = curve.get_dy(0, 1, _dx);
        require(quoted >= _dx * 1002 / 1000, "!premium");
        curve.exchange(0, 1, _dx, quoted);
    }
    function addPaired(uint256 _amount, uint256 _minLp) external onlyKeepers {
        booster.stake(curve.add_liquidity([0, _amount], _minLp));
    }
}
