pragma solidity ^0.8.20;

interface IERC20 {
    function approve(address spender, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

interface IAdapter { function push(uint256 n) external; function pull(uint256 n, address to) external returns (uint256); function assets() external view returns (uint256); }
library Store {
    struct Layout { address curator; address front; IERC20 asset; address[] queue; mapping(address => uint256) cap; mapping(address => uint256) placed; }
    function get() internal pure returns (Layout storage l) {
        bytes32 slot = keccak256("allocator.main");
        assembly { l.slot := slot }
    }
    function enforceCurator() internal view { require(msg.sender == get().curator, "curator"); }
    function enforceFront() internal view { require(msg.sender == get().front, "front"); }
}
contract Allocator {
    event Upgraded(address impl);
    function init(address curator, address front, IERC20 asset) external {
        Store.Layout storage l = Store.get();
        require(l.curator == address(0), "set"); // fix: access-control init
        require(curator != address(0), "zero");
        l.curator = curator;
        l.front = front;
        l.asset = asset;
    }
    function enable(address adapter, uint256 cap) external {
        Store.enforceCurator(); // fix: access-control enable
        Store.Layout storage l = Store.get();
        require(l.queue.length < 16 && l.cap[adapter] == 0 && cap > 0, "queue");
        l.queue.push(adapter);
        l.cap[adapter] = cap;
    }
    function deployIdle() external {
        Store.Layout storage l = Store.get();
        uint256 left = l.asset.balanceOf(address(this));
        for (uint256 i; i < l.queue.length && left > 0; ++i) {
            address a = l.queue[i];
            uint256 n = l.cap[a] - l.placed[a];
            if (n > left) n = left;
            l.placed[a] += n;
            left -= n;
            l.asset.approve(a, n);
            IAdapter(a).push(n);
        }
    }
    function serveWithdrawal(uint256 n, address receiver) external {
        Store.enforceFront(); // fix: access-control serveWithdrawal
        Store.Layout storage l = Store.get();
        for (uint256 i = l.queue.length; i > 0 && n > 0; --i) {
            address a = l.queue[i - 1];
            uint256 part = l.placed[a] < n ? l.placed[a] : n;
            l.placed[a] -= part;
            n -= IAdapter(a).pull(part, receiver);
        }
        require(n == 0, "liquidity");
    }
    function evacuate(address adapter) external {
        Store.enforceCurator();
        Store.get().placed[adapter] = 0;
        IAdapter(adapter).pull(IAdapter(adapter).assets(), address(this));
    }
    function upgradeTo(address impl) external {
        _authorizeUpgrade(impl);
        bytes32 slot = bytes32(uint256(keccak256("eip1967.proxy.implementation")) - 1);
        assembly { sstore(slot, impl) }
        emit Upgraded(impl);
    }
    function _authorizeUpgrade(address impl) internal view {
        Store.enforceCurator(); // fix: access-control upgradeTo
        require(impl.code.length > 0, "code");
    }
}
