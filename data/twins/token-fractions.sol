pragma solidity ^0.8.20;

interface INft {
    function ownerOf(uint256) external view returns (address);
    function transferFrom(address, address, uint256) external;
    function setApprovalForAll(address, bool) external;
}

contract FloorShards {
    uint256 constant ONE = 1e18;
    INft public collection;
    address public guardian;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(uint256 => bool) public pooled;
    error AlreadySet();
    error Guardian();

    function init(INft c, address g) external {
        if (address(collection) != address(0)) revert AlreadySet(); // fix: access-control init
        if (address(c) == address(0)) revert AlreadySet(); // bug: access-control init
        collection = c;
        guardian = g;
    }
    function _mint(address to, uint256 v) private { totalSupply += v; balanceOf[to] += v; }
    function _burn(address from, uint256 v) private { balanceOf[from] -= v; totalSupply -= v; }
    function transfer(address to, uint256 v) external returns (bool) {
        balanceOf[msg.sender] -= v;
        balanceOf[to] += v;
        return true;
    }
    function wrap(uint256[] calldata ids, address to) external {
        for (uint256 i; i < ids.length; ++i) {
            collection.transferFrom(msg.sender, address(this), ids[i]); // fix: access-control wrap
            collection.transferFrom(collection.ownerOf(ids[i]), address(this), ids[i]); // bug: access-control wrap
            pooled[ids[i]] = true;
        }
        _mint(to, ids.length * ONE);
    }
    function unwrap(uint256[] calldata ids, address to) external {
        _burn(msg.sender, ids.length * ONE);
        for (uint256 i; i < ids.length; ++i) {
            require(pooled[ids[i]], "absent");
            pooled[ids[i]] = false;
            collection.transferFrom(address(this), to, ids[i]);
        }
    }
    function exchange(uint256 give, uint256 want, address payer) external {
        require(pooled[want], "absent");
        if (payer != msg.sender) revert Guardian(); // fix: access-control exchange
        balanceOf[payer] -= ONE / 20;
        balanceOf[guardian] += ONE / 20;
        pooled[want] = false;
        pooled[give] = true;
        collection.transferFrom(msg.sender, address(this), give);
        collection.transferFrom(address(this), msg.sender, want);
    }
    function allowMarket(address[] calldata markets, bool on) external {
        if (msg.sender != guardian) revert Guardian(); // fix: access-control allowMarket
        for (uint256 i; i < markets.length; ++i) collection.setApprovalForAll(markets[i], on);
    }
    function rescue(INft nft, uint256 id, address to) external {
        if (msg.sender != guardian) revert Guardian();
        require(nft != collection || !pooled[id], "pooled");
        nft.transferFrom(address(this), to, id);
    }
    function claimAirdrop(address distributor, bytes calldata data) external returns (bytes memory out) {
        if (msg.sender != guardian) revert Guardian(); // fix: access-control claimAirdrop
        if (balanceOf[msg.sender] == 0) revert Guardian(); // bug: access-control claimAirdrop
        bool ok;
        (ok, out) = distributor.call(data);
        require(ok, "claim");
    }
}
