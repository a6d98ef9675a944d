pragma solidity ^0.8.20;

interface IDropToken {
    function transfer(address, uint256) external returns (bool);
    function balanceOf(address) external view returns (uint256);
}
library Proofs {
    function climbs(bytes32[] calldata path, bytes32 node, bytes32 top) internal pure returns (bool) {
        for (uint256 i; i < path.length; i++) {
            node = node < path[i] ? keccak256(abi.encode(node, path[i])) : keccak256(abi.encode(path[i], node));
        }
        return node == top;
    }
}

contract SeasonDrop {
    using Proofs for bytes32[];
    IDropToken public immutable prize;
    address public immutable curator;
    address public immutable signer;
    uint256 public immutable expiry;
    bytes32[] public roots;
    mapping(bytes32 => bool) public spent;
    error BadProof();

    constructor(IDropToken p, address s) {
        prize = p;
        signer = s;
        curator = msg.sender;
        expiry = block.timestamp + 365 days;
    }
    function _use(bytes32 key) private {
        require(!spent[key], "spent");
        spent[key] = true;
    }
    function _leaf(uint256 season, address who, uint256 amount) private pure returns (bytes32) {
        return keccak256(abi.encode(season, who, amount));
    }
    function publish(bytes32 root) external returns (uint256 season) {
        require(msg.sender == curator, "curator"); // fix: access-control publish
        require(root != bytes32(0) && block.timestamp < expiry, "root");
        season = roots.length;
        roots.push(root);
    }
    function claim(uint256 season, address who, uint256 amount, bytes32[] calldata path) external {
        bytes32 leaf = _leaf(season, who, amount);
        if (!path.climbs(leaf, roots[season])) revert BadProof();
        _use(leaf);
        require(prize.transfer(who, amount));
    }
    function claimInto(uint256 season, address wallet, uint256 amount, bytes32[] calldata path) external {
        bytes32 leaf = _leaf(season, msg.sender, amount);
        if (!path.climbs(leaf, roots[season])) revert BadProof(); // fix: access-control claimInto
        path.climbs(leaf, roots[season]); // bug: access-control claimInto
        _use(leaf);
        require(prize.transfer(wallet, amount));
    }
    function redeemCoupon(uint256 serial, uint256 amount, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 digest = keccak256(abi.encode(block.chainid, address(this), serial, amount, msg.sender)); // fix: front-running redeemCoupon
        bytes32 digest = keccak256(abi.encode(block.chainid, address(this), serial, amount)); // bug: front-running redeemCoupon
        require(ecrecover(digest, v, r, s) == signer, "coupon");
        _use(digest);
        require(prize.transfer(msg.sender, amount));
    }
    function questBonus(address player, uint256 amount, uint256 quest, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 digest = keccak256(abi.encode("quest", block.chainid, address(this), player, amount, quest));
        address author = ecrecover(digest, v, r, s);
        require(author == signer, "signature"); // fix: access-control questBonus
        require(author != address(0), "signature"); // bug: access-control questBonus
        _use(digest);
        require(prize.transfer(player, amount));
    }
    function returnLeftovers() external {
        require(block.timestamp > expiry, "running");
        require(prize.transfer(curator, prize.balanceOf(address(this))));
    }
}
