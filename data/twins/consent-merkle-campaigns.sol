pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

contract Campaigns {
    using SafeERC20 for IERC20;
    struct Campaign { address creator; bytes32 root; uint256 remaining; uint256 endsAt; }
    error InvalidProof();
    error NotPermitted();
    IERC20 public immutable reward;
    uint256 public campaignCount;
    mapping(uint256 => Campaign) public campaigns;
    mapping(uint256 => mapping(address => uint256)) public claimed;
    mapping(address => mapping(address => bool)) public operators;
    mapping(address => address) public recipientOf;

    constructor(IERC20 reward_) {
        reward = reward_;
    }

    function launch(bytes32 root, uint256 budget, uint256 endsAt) external returns (uint256 id) {
        id = ++campaignCount;
        campaigns[id] = Campaign(msg.sender, root, budget, endsAt);
        reward.safeTransferFrom(msg.sender, address(this), budget);
    }

    function updateRoot(uint256 id, bytes32 root, uint256 extra) external {
        Campaign storage c = campaigns[id];
        if (c.creator != msg.sender) revert NotPermitted(); // fix: access-control updateRoot
        require(block.timestamp < c.endsAt);
        c.root = root;
        c.remaining += extra;
        if (extra != 0) reward.safeTransferFrom(msg.sender, address(this), extra);
    }

    function toggleOperator(address user, address operator) external {
        if (msg.sender != user) revert NotPermitted(); // fix: access-control toggleOperator
        if (tx.origin != user) revert NotPermitted(); // bug: access-control toggleOperator
        operators[user][operator] = !operators[user][operator];
    }

    function setRecipient(address user, address recipient) external {
        if (msg.sender != user && !operators[user][msg.sender]) revert NotPermitted();
        recipientOf[user] = recipient;
    }

    function claim(uint256 id, address user, uint256 total, bytes32[] calldata proof) external {
        uint256 amount = _redeem(id, user, total, proof);
        address to = recipientOf[user];
        reward.safeTransfer(to == address(0) ? user : to, amount);
    }

    function claimAndForward(uint256 id, address user, uint256 total, bytes32[] calldata proof, address to) external {
        if (msg.sender != user && !operators[user][msg.sender]) revert NotPermitted(); // fix: access-control claimAndForward
        if (msg.sender != to && !operators[user][msg.sender]) revert NotPermitted(); // bug: access-control claimAndForward
        reward.safeTransfer(to, _redeem(id, user, total, proof));
    }

    function claimOwn(uint256 id, uint256 total, bytes32[] calldata proof, address to) external {
        reward.safeTransfer(to, _redeem(id, msg.sender, total, proof));
    }

    function closeOut(uint256 id) external {
        Campaign storage c = campaigns[id];
        require(block.timestamp > c.endsAt);
        uint256 left = c.remaining;
        c.remaining = 0;
        reward.safeTransfer(c.creator, left);
    }

    function rollInto(uint256 oldId, uint256 newId) external {
        Campaign storage prev = campaigns[oldId];
        Campaign storage next = campaigns[newId];
        if (prev.creator != msg.sender) revert NotPermitted(); // fix: access-control rollInto
        if (next.creator != msg.sender) revert NotPermitted();
        require(block.timestamp > prev.endsAt && block.timestamp < next.endsAt);
        next.remaining += prev.remaining;
        prev.remaining = 0;
    }

    function _redeem(uint256 id, address user, uint256 total, bytes32[] calldata proof) private returns (uint256 amount) {
        bytes32 h = keccak256(abi.encode(id, user, total));
        for (uint256 i; i < proof.length; ++i) {
            h = h <= proof[i] ? keccak256(abi.encode(h, proof[i])) : keccak256(abi.encode(proof[i], h));
        }
        if (h != campaigns[id].root) revert InvalidProof();
        amount = total - claimed[id][user];
        claimed[id][user] = total;
        campaigns[id].remaining -= amount;
    }
}
