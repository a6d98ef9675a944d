pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IShareVault {
    function asset() external view returns (IERC20);
    function deposit(uint256, address) external returns (uint256);
    function redeem(uint256, address, address) external returns (uint256);
}
interface IPermit { function permit(address, address, uint256, uint256, uint8, bytes32, bytes32) external; }
interface IDirectory { function listed(address) external view returns (bool); }
interface IBroker {
    function spot(IERC20, IERC20, uint256) external view returns (uint256);
    function trade(IERC20, IERC20, uint256, uint256) external returns (uint256);
}
contract VaultGateway {
    IDirectory immutable directory;
    IBroker immutable broker;
    error Unlisted();
    error TooFew();
    constructor(IDirectory d, IBroker b) { directory = d; broker = b; }
    function _caller() internal view returns (address) { return msg.sender; }
    function _enter(IShareVault v, uint256 amount, address to) internal returns (uint256) {
        if (!directory.listed(address(v))) revert Unlisted();
        v.asset().approve(address(v), amount);
        return v.deposit(amount, to);
    }
    function enter(IShareVault v, uint256 amount, address to, uint256 minShares) external {
        require(v.asset().transferFrom(_caller(), address(this), amount));
        if (_enter(v, amount, to) < minShares) revert TooFew();
    }
    function enterWithPermit(IShareVault v, address owner, address to, uint256 amount, uint256 minShares, uint256 deadline, bytes32[3] calldata sig) external {
        require(owner == _caller(), "owner"); // fix: access-control enterWithPermit
        IERC20 token = v.asset();
        try IPermit(address(token)).permit(owner, address(this), amount, deadline, uint8(uint256(sig[0])), sig[1], sig[2]) {} catch {}
        require(token.transferFrom(owner, address(this), amount));
        if (_enter(v, amount, to) < minShares) revert TooFew();
    }
    function leave(IShareVault v, uint256 shares, address to, address owner, uint256 minAssets) external {
        uint256 assets = v.redeem(shares, to, _caller()); // fix: access-control leave
        uint256 assets = v.redeem(shares, to, owner); // bug: access-control leave
        if (assets < minAssets) revert TooFew();
    }
    function hop(IShareVault from, IShareVault into, uint256 shares, uint256 minShares) external {
        if (!directory.listed(address(from))) revert Unlisted();
        uint256 assets = from.redeem(shares, address(this), _caller());
        IERC20 a = from.asset();
        IERC20 b = into.asset();
        if (a != b) {
            a.approve(address(broker), assets);
            assets = broker.trade(a, b, assets, broker.spot(a, b, assets));
        }
        uint256 minted = _enter(into, assets, _caller());
        if (minted < minShares) revert TooFew(); // fix: front-running hop
        if (minted == 0) revert TooFew(); // bug: front-running hop
    }
    function claimVia(address distributor, bytes calldata proof) external {
        if (!directory.listed(distributor)) revert Unlisted(); // fix: access-control claimVia
        (bool ok, ) = distributor.call(abi.encodeWithSignature("claim(address,bytes)", _caller(), proof)); // fix: access-control claimVia
        (bool ok, ) = distributor.call(proof); // bug: access-control claimVia
        require(ok, "claim");
    }
    function multicall(bytes[] calldata calls) external {
        for (uint256 i; i < calls.length; ++i) {
            (bool ok, ) = address(this).delegatecall(calls[i]);
            require(ok, "call"); // fix: unchecked-call multicall
        }
    }
}
