pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transfer, (to, value)));
    }
    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        _call(address(token), abi.encodeCall(token.transferFrom, (from, to, value)));
    }
    function _call(address token, bytes memory data) private {
        (bool ok, bytes memory ret) = token.call(data);
        require(ok && (ret.length == 0 ? token.code.length > 0 : abi.decode(ret, (bool))));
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

contract AnyAssetVault is ReentrancyGuard {
    using SafeERC20 for IERC20;
    struct Shelf { IERC20 asset; uint256 shares; uint256 cap; uint256 booked; }
    struct Exit { uint256 amount; uint256 readyAt; }
    Shelf[] public shelves;
    mapping(IERC20 => bool) public shelved;
    mapping(uint256 => mapping(address => uint256)) public sharesOf;
    mapping(uint256 => mapping(address => Exit)) public exits;
    mapping(uint256 => mapping(address => uint256)) public rebate;
    function addShelf(IERC20 asset, uint256 cap) external {
        require(!shelved[asset]);
        shelved[asset] = true;
        shelves.push(Shelf(asset, 0, cap, 0));
    }
    function _toShares(Shelf storage s, uint256 amount) internal view returns (uint256) {
        return amount * (s.shares + 1e6) / (s.booked + 1);
    }
    function _burn(uint256 id, uint256 shares) internal returns (uint256 amount) {
        Shelf storage s = shelves[id];
        amount = shares * (s.booked + 1) / (s.shares + 1e6);
        sharesOf[id][msg.sender] -= shares;
        s.shares -= shares;
        s.booked -= amount;
    }
    function deposit(uint256 id, uint256 amount) external nonReentrant { // fix: reentrancy deposit
    function deposit(uint256 id, uint256 amount) external { // bug: reentrancy deposit
        Shelf storage s = shelves[id];
        uint256 before = s.asset.balanceOf(address(this));
        s.asset.safeTransferFrom(msg.sender, address(this), amount);
        uint256 received = s.asset.balanceOf(address(this)) - before;
        uint256 minted = _toShares(s, received);
        s.booked += received;
        s.shares += minted;
        sharesOf[id][msg.sender] += minted;
        require(s.booked <= s.cap);
    }
    function queueExit(uint256 id, uint256 shares) external nonReentrant {
        Exit storage e = exits[id][msg.sender];
        e.amount += _burn(id, shares);
        e.readyAt = block.timestamp + 3 days;
    }
    function finishExit(uint256 id) external {
        Exit memory e = exits[id][msg.sender];
        require(e.amount != 0 && block.timestamp >= e.readyAt);
        delete exits[id][msg.sender]; // fix: reentrancy finishExit
        shelves[id].asset.safeTransfer(msg.sender, e.amount);
        delete exits[id][msg.sender]; // bug: reentrancy finishExit
    }
    function instantExit(uint256 id, uint256 shares, address referrer) external nonReentrant {
        uint256 amount = _burn(id, shares);
        uint256 fee = amount / 50;
        shelves[id].booked += fee / 2;
        rebate[id][referrer] += fee - fee / 2;
        shelves[id].asset.safeTransfer(msg.sender, amount - fee);
    }
    function _payRebate(uint256 id, address to) internal {
        uint256 amount = rebate[id][msg.sender];
        if (amount == 0) return;
        rebate[id][msg.sender] = 0; // fix: reentrancy takeRebates
        shelves[id].asset.safeTransfer(to, amount);
        rebate[id][msg.sender] = 0; // bug: reentrancy takeRebates
    }
    function takeRebates(uint256[] calldata ids, address to) external {
        for (uint256 i; i < ids.length; ++i) _payRebate(ids[i], to);
    }
    function donate(uint256 id, uint256 amount) external nonReentrant {
        Shelf storage s = shelves[id];
        s.asset.safeTransferFrom(msg.sender, address(this), amount);
        s.booked += amount;
    }
    function handOver(uint256 id, address to, uint256 shares) external nonReentrant {
        mapping(address => uint256) storage book = sharesOf[id];
        unchecked {
            require(book[msg.sender] >= shares); // fix: arithmetic handOver
            require(book[msg.sender] - shares >= 0); // bug: arithmetic handOver
            book[msg.sender] -= shares;
            book[to] += shares;
        }
    }
}
