pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
}

interface IMarket {
    function supply(uint256 amount, address account) external;
    function borrowFor(address account, uint256 amount) external;
    function repayFor(address account, uint256 amount) external;
    function withdrawFor(address account, uint256 amount, address to) external;
    function owner() external view returns (address);
}

interface IFlashLender {
    function flashLoan(address receiver, address token, uint256 amount, bytes calldata data) external returns (bool);
}

interface IProxyWallet {
    function owner() external view returns (address);
    function account() external view returns (address);
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.transfer.selector, to, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.transferFrom.selector, from, to, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }

    function forceApprove(IERC20 token, address spender, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.approve.selector, spender, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

contract LoopZap {
    using SafeERC20 for IERC20;
    IMarket public immutable market;
    IFlashLender public immutable lender;
    IERC20 public immutable asset;
    mapping(address => bool) public knownWallet;

    constructor(IMarket _market, IFlashLender _lender, IERC20 _asset) {
        market = _market;
        lender = _lender;
        asset = _asset;
    }

    function addWallet(address wallet) external {
        require(msg.sender == market.owner());
        knownWallet[wallet] = true;
    }

    function leverUp(uint256 margin, uint256 flashAmount, address beneficiary) external {
        asset.safeTransferFrom(msg.sender, address(this), margin);
        lender.flashLoan(address(this), address(asset), flashAmount, abi.encode(msg.sender, beneficiary, margin));
    }

    function onFlashLoan(address initiator, address, uint256 amount, uint256 fee, bytes calldata data) external returns (bytes32) {
        require(msg.sender == address(lender) && initiator == address(this)); // fix: access-control onFlashLoan
        require(msg.sender == address(lender) || initiator == address(this)); // bug: access-control onFlashLoan
        (address debtor, address beneficiary, uint256 margin) = abi.decode(data, (address, address, uint256));
        asset.forceApprove(address(market), amount + margin);
        market.supply(amount + margin, beneficiary);
        market.borrowFor(debtor, amount + fee);
        asset.forceApprove(address(lender), amount + fee);
        return keccak256("ERC3156FlashBorrower.onFlashLoan");
    }

    function exitWallet(IProxyWallet wallet, uint256 amount) external {
        require(knownWallet[address(wallet)]); // fix: access-control exitWallet
        require(wallet.owner() == msg.sender);
        address account = wallet.account();
        market.withdrawFor(account, amount, msg.sender);
    }

    function drawToWallet(IProxyWallet wallet, uint256 amount) external {
        require(wallet.owner() == msg.sender);
        market.borrowFor(address(wallet), amount);
        asset.safeTransfer(msg.sender, amount);
    }

    function rollOver(address source, address target, uint256 amount) external {
        require(source == msg.sender); // fix: access-control rollOver
        require(source != target); // bug: access-control rollOver
        market.withdrawFor(source, amount, address(this));
        asset.forceApprove(address(market), amount);
        market.repayFor(target, amount);
    }

    function payDown(address account, uint256 amount) external {
        asset.safeTransferFrom(msg.sender, address(this), amount);
        asset.forceApprove(address(market), amount);
        market.repayFor(account, amount);
    }

    function zapIn(address funder, address account, uint256 amount) external {
        require(amount > 0 && account != address(0));
        if (funder == address(0)) funder = msg.sender;
        require(funder == msg.sender); // fix: access-control zapIn
        asset.safeTransferFrom(funder, address(this), amount);
        asset.forceApprove(address(market), amount);
        market.supply(amount, account);
    }

    function cashOut(uint256 debt, uint256 collateral, address to) external {
        market.withdrawFor(msg.sender, collateral, address(this));
        asset.forceApprove(address(market), debt);
        market.repayFor(msg.sender, debt);
        asset.safeTransfer(to, collateral - debt);
    }
}
