pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
interface IAllowanceHub { function transferFrom(address from, address to, uint160 amount, address token) external; }
interface IMultiPool {
    struct Single { bytes32 poolId; address assetIn; address assetOut; uint256 amount; }
    function swap(Single calldata s, address recipient, uint256 limit, uint256 deadline) external payable returns (uint256);
}
contract CommandRouter {
    IAllowanceHub immutable hub;
    IMultiPool immutable pools;
    address immutable deployer = msg.sender;
    mapping(bytes4 => address) public facets;
    mapping(address => mapping(bytes4 => bool)) public permitted;
    error BadCommand(uint8 c);
    error Forbidden();
    constructor(IAllowanceHub h, IMultiPool p) { hub = h; pools = p; }
    function allow(address target, bytes4 selector, bool on) external {
        if (msg.sender != deployer) revert Forbidden();
        permitted[target][selector] = on;
    }
    function execute(bytes calldata commands, bytes[] calldata inputs) external {
        for (uint256 i; i < commands.length; ) {
            _dispatch(uint8(commands[i]), inputs[i]);
            unchecked { ++i; }
        }
    }
    function _dispatch(uint8 c, bytes calldata input) private {
        (address token, address from, address to, uint160 amount) = abi.decode(input, (address, address, address, uint160));
        if (c == 0) {
            if (from != msg.sender) revert Forbidden(); // fix: access-control execute
            hub.transferFrom(from, to, amount, token);
        } else if (c == 1) {
            require(IERC20(token).balanceOf(to) >= amount, "balance");
        } else revert BadCommand(c);
    }
    function swapToken(IMultiPool.Single calldata s, uint160 amount, uint256 limit) external returns (uint256) {
        require(amount == s.amount);
        hub.transferFrom(msg.sender, address(this), amount, s.assetIn);
        IERC20(s.assetIn).approve(address(pools), amount);
        return pools.swap(s, msg.sender, limit, block.timestamp);
    }
    function swapNative(bytes32 poolId, address assetOut, uint256 limit) external payable returns (uint256) {
        IMultiPool.Single memory s = IMultiPool.Single(poolId, address(0), assetOut, msg.value);
        return pools.swap{value: msg.value}(s, msg.sender, limit, block.timestamp); // fix: front-running swapNative
        return pools.swap{value: msg.value}(s, msg.sender, 0, block.timestamp); // bug: front-running swapNative
    }
    function payAndCall(address token, uint160 amount, address target, bytes calldata data) external payable {
        if (!permitted[target][bytes4(data[:4])]) revert Forbidden(); // fix: access-control payAndCall
        if (target == address(this)) revert Forbidden(); // bug: access-control payAndCall
        hub.transferFrom(msg.sender, target, amount, token);
        (bool ok, ) = target.call{value: msg.value}(data);
        require(ok, "target");
    }
    function installFacet(address facet, bytes4[] calldata selectors) external {
        if (msg.sender != deployer) revert Forbidden(); // fix: access-control installFacet
        require(facet.code.length > 0, "code");
        for (uint256 i; i < selectors.length; ++i) facets[selectors[i]] = facet;
    }
    fallback(bytes calldata data) external returns (bytes memory) {
        address facet = facets[msg.sig];
        require(facet != address(0), "selector");
        (bool ok, bytes memory ret) = facet.delegatecall(data);
        require(ok, "facet");
        return ret;
    }
}
