pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
    function allowance(address owner, address spender) external view returns (uint256);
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

abstract contract Ownable {
    address private _owner = msg.sender;
    error NotOwner();

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        if (_owner != msg.sender) revert NotOwner();
    }
}

contract RouteHub is Ownable {
    using SafeERC20 for IERC20;
    struct Route { IERC20 src; IERC20 dst; address payer; address receiver; uint256 amount; uint256 minOut; }
    mapping(address => bool) public venues;
    mapping(address => uint256) public nonces;

    function setVenue(address venue, bool on) external onlyOwner {
        venues[venue] = on;
    }

    function swap(Route calldata r, address venue, bytes calldata payload) external returns (uint256) {
        require(venues[venue]); // fix: access-control swap
        require(venue.code.length > 0); // bug: access-control swap
        r.src.safeTransferFrom(msg.sender, address(this), r.amount);
        return _fill(r, venue, payload);
    }

    function swapDirect(Route calldata r, address venue, bytes calldata payload) external returns (uint256) {
        require(venues[venue] && r.amount > 0);
        r.src.safeTransferFrom(msg.sender, address(this), r.amount); // fix: access-control swapDirect
        r.src.safeTransferFrom(r.payer, address(this), r.amount); // bug: access-control swapDirect
        return _fill(r, venue, payload);
    }

    function swapSigned(Route calldata r, address venue, bytes calldata payload, uint8 v, bytes32[2] calldata rs) external returns (uint256) {
        require(venues[venue]);
        _verify(r, v, rs);
        r.src.safeTransferFrom(r.payer, address(this), r.amount);
        return _fill(r, venue, payload);
    }

    function pullForVenue(IERC20 token, address from, uint256 amount) external {
        require(venues[msg.sender]); // fix: access-control pullForVenue
        require(amount <= token.allowance(from, address(this)));
        token.safeTransferFrom(from, msg.sender, amount);
    }

    function forward(Route calldata r, address hook, bytes calldata hookData) external {
        r.src.safeTransferFrom(msg.sender, r.receiver, r.amount);
        if (hookData.length != 0) {
            if (!venues[hook]) revert(); // fix: access-control forward
            if (hook == address(r.src)) revert(); // bug: access-control forward
            (bool ok, ) = hook.call(hookData);
            require(ok);
        }
    }

    function split(IERC20 token, address[] calldata to, uint256[] calldata amounts) external {
        require(to.length == amounts.length);
        for (uint256 i; i < to.length; ++i) {
            token.safeTransferFrom(msg.sender, to[i], amounts[i]);
        }
    }

    function bumpNonce() external {
        nonces[msg.sender]++;
    }

    function _verify(Route calldata r, uint8 v, bytes32[2] calldata rs) private {
        bytes32 digest = keccak256(abi.encode(block.chainid, address(this), r, nonces[r.payer]++));
        require(r.payer != address(0) && ecrecover(digest, v, rs[0], rs[1]) == r.payer);
    }

    function _fill(Route calldata r, address venue, bytes calldata payload) private returns (uint256 out) {
        uint256 before = r.dst.balanceOf(address(this));
        r.src.forceApprove(venue, r.amount);
        (bool ok, ) = venue.call(payload);
        require(ok);
        r.src.forceApprove(venue, 0);
        out = r.dst.balanceOf(address(this)) - before;
        require(out >= r.minOut);
        r.dst.safeTransfer(r.receiver, out);
    }
}
