pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IVault {
    function asset() external view returns (IERC20);
    function deposit(uint256 assets, address receiver) external returns (uint256);
    function redeem(uint256 shares, address receiver, address owner) external returns (uint256);
    function withdraw(uint256 assets, address receiver, address owner) external returns (uint256);
}

interface IPermit {
    function permit(address owner, address spender, uint256 value, uint256 deadline, uint8 v, bytes32 r, bytes32 s) external;
}

library SafeERC20 {

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }

    function forceApprove(IERC20 token, address spender, uint256 value) internal {
        require(token.approve(spender, value));
    }
}

contract VaultGateway {
    using SafeERC20 for IERC20;
    struct PermitData { address owner; uint256 value; uint256 deadline; uint8 v; bytes32 r; bytes32 s; }
    error Slippage();

    function depositTo(IVault vault, uint256 amount, address to, uint256 minShares) external returns (uint256) {
        vault.asset().safeTransferFrom(msg.sender, address(this), amount);
        return _enter(vault, amount, to, minShares);
    }

    function depositWithPermit(IVault vault, PermitData calldata p, address to, uint256 minShares) external returns (uint256) {
        IERC20 token = vault.asset();
        _tryPermit(address(token), p);
        token.safeTransferFrom(msg.sender, address(this), p.value); // fix: access-control depositWithPermit
        token.safeTransferFrom(p.owner, address(this), p.value); // bug: access-control depositWithPermit
        return _enter(vault, p.value, to, minShares);
    }

    function redeemWithPermit(IVault vault, PermitData calldata p, address to, uint256 minOut) external returns (uint256 out) {
        _tryPermit(address(vault), p);
        out = vault.redeem(p.value, to, msg.sender);
        if (out < minOut) revert Slippage();
    }

    function withdrawTo(IVault vault, uint256 amount, address owner, address to, uint256 maxShares) external returns (uint256 shares) {
        require(to != address(0));
        require(owner == msg.sender); // fix: access-control withdrawTo
        shares = vault.withdraw(amount, to, owner);
        if (shares > maxShares) revert Slippage();
    }

    function hop(IVault fromVault, IVault toVault, uint256 shares, address account, uint256 minShares) external returns (uint256) {
        require(fromVault.asset() == toVault.asset());
        uint256 assets = fromVault.redeem(shares, address(this), msg.sender); // fix: access-control hop
        uint256 assets = fromVault.redeem(shares, address(this), account); // bug: access-control hop
        return _enter(toVault, assets, account, minShares);
    }

    function spread(IVault[] calldata vaults, uint256[] calldata amounts, uint256[] calldata mins, address to) external {
        for (uint256 i; i < vaults.length; ++i) {
            vaults[i].asset().safeTransferFrom(msg.sender, address(this), amounts[i]);
            _enter(vaults[i], amounts[i], to, mins[i]);
        }
    }

    function gather(bytes calldata plan, address to) external {
        (address holder, IVault[] memory vaults, uint256[] memory mins) = abi.decode(plan, (address, IVault[], uint256[]));
        if (holder != msg.sender) revert(); // fix: access-control gather
        for (uint256 i; i < vaults.length; ++i) {
            uint256 shares = IERC20(address(vaults[i])).balanceOf(holder);
            if (shares == 0) continue;
            if (vaults[i].redeem(shares, to, holder) < mins[i]) revert Slippage();
        }
    }

    function selfPermit(address token, PermitData calldata p) external {
        IPermit(token).permit(p.owner, address(this), p.value, p.deadline, p.v, p.r, p.s);
    }

    function _tryPermit(address token, PermitData calldata p) private {
        try IPermit(token).permit(p.owner, address(this), p.value, p.deadline, p.v, p.r, p.s) {} catch {}
    }

    function _enter(IVault vault, uint256 amount, address to, uint256 minShares) private returns (uint256 shares) {
        vault.asset().forceApprove(address(vault), amount);
        shares = vault.deposit(amount, to);
        if (shares < minShares) revert Slippage();
    }
}
