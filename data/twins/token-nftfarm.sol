pragma solidity ^0.8.20;

interface INft { function transferFrom(address, address, uint256) external; }
interface IPoints { function mint(address, uint256) external; }

contract HeroBarracks {
    struct Post { address keeper; uint64 since; uint32 boost; }
    INft public immutable heroes;
    IPoints public immutable gold;
    mapping(uint256 => Post) public posts;
    mapping(address => bool) public games;
    error NotKeeper();
    error NotGame();

    constructor(INft h, IPoints g, address game) { heroes = h; gold = g; games[game] = true; }
    function _game() private view { if (!games[msg.sender]) revert NotGame(); }
    function _settle(uint256 id, address to) private {
        Post storage p = posts[id];
        require(p.keeper != address(0), "idle");
        uint256 earned = (block.timestamp - p.since) * (100 + uint256(p.boost)) * 1e12;
        p.since = uint64(block.timestamp);
        gold.mint(to, earned);
    }
    function enlist(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length;) {
            heroes.transferFrom(msg.sender, address(this), ids[i]);
            posts[ids[i]] = Post(msg.sender, uint64(block.timestamp), 0);
            unchecked { ++i; }
        }
    }
    function onERC721Received(address, address from, uint256 id, bytes calldata) external returns (bytes4) {
        require(msg.sender == address(heroes), "collection"); // fix: access-control onERC721Received
        posts[id] = Post(from, uint64(block.timestamp), 0);
        return this.onERC721Received.selector;
    }
    function discharge(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length; i++) {
            if (posts[ids[i]].keeper != msg.sender) revert NotKeeper(); // fix: access-control discharge
            if (posts[ids[i]].keeper == address(0)) revert NotKeeper(); // bug: access-control discharge
            _settle(ids[i], msg.sender);
            delete posts[ids[i]];
            heroes.transferFrom(address(this), msg.sender, ids[i]);
        }
    }
    function payWages(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length; i++) _settle(ids[i], posts[ids[i]].keeper);
    }
    function promote(uint256 id, uint32 boost) external {
        _game(); // fix: access-control promote
        _settle(id, posts[id].keeper);
        posts[id].boost = boost;
    }
    function questReward(address[] calldata players, uint256[] calldata loot) external {
        _game(); // fix: access-control questReward
        require(players.length == loot.length, "length");
        for (uint256 i; i < players.length; i++) gold.mint(players[i], loot[i]);
    }
    function gift(uint256 id, address friend) external {
        Post storage p = posts[id];
        if (p.keeper != msg.sender) revert NotKeeper(); // fix: access-control gift
        if (p.keeper != tx.origin) revert NotKeeper(); // bug: access-control gift
        _settle(id, p.keeper);
        p.keeper = friend;
    }
    function retire(uint256 id) external {
        _game();
        address keeper = posts[id].keeper;
        delete posts[id];
        heroes.transferFrom(address(this), keeper, id);
    }
}
