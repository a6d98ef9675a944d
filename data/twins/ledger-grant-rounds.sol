pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

library SafeERC20 {
    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        require(token.transfer(to, value));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        require(token.transferFrom(from, to, value));
    }
}

abstract contract AccessControl {
    mapping(bytes32 => mapping(address => bool)) private _roles;

    modifier onlyRole(bytes32 role) {
        _checkRole(role, msg.sender);
        _;
    }

    function hasRole(bytes32 role, address account) public view returns (bool) {
        return _roles[role][account];
    }

    function _checkRole(bytes32 role, address account) internal view {
        require(hasRole(role, account));
    }

    function _grantRole(bytes32 role, address account) internal {
        _roles[role][account] = true;
    }
}

contract MatchingRound is AccessControl {
    using SafeERC20 for IERC20;
    bytes32 public constant OPERATOR = keccak256("OPERATOR");

    struct Project {
        address wallet;
        uint256 raised;
        uint256 matched;
        bool accepted;
        bool paid;
    }

    mapping(uint256 => Project) public projects;
    uint256 public projectCount;
    uint256 public allotted;
    IERC20 public immutable token;
    uint256 public immutable closesAt;
    uint256 public immutable budget;

    constructor(IERC20 _token, uint256 _closesAt, uint256 _budget) {
        token = _token;
        closesAt = _closesAt;
        budget = _budget;
        _grantRole(OPERATOR, msg.sender);
    }

    function enter(address wallet) external returns (uint256 id) {
        id = ++projectCount;
        projects[id].wallet = wallet;
    }

    function review(uint256 id, bool ok) external onlyRole(OPERATOR) {
        projects[id].accepted = ok;
    }

    function reviewBatch(uint256[] calldata ids, bool ok) external onlyRole(OPERATOR) { // fix: access-control reviewBatch
    function reviewBatch(uint256[] calldata ids, bool ok) external { // bug: access-control reviewBatch
        for (uint256 i; i < ids.length; ++i) {
            projects[ids[i]].accepted = ok;
        }
    }

    function postTally(uint256[] calldata ids, uint256[] calldata weights) external {
        _checkRole(OPERATOR, msg.sender); // fix: access-control postTally
        require(block.timestamp > closesAt && allotted == 0);
        require(ids.length == weights.length);
        uint256 sum;
        for (uint256 i; i < weights.length; ++i) {
            sum += weights[i];
        }
        for (uint256 i; i < ids.length; ++i) {
            Project storage p = projects[ids[i]];
            require(p.accepted);
            p.matched = budget * weights[i] / sum;
            allotted += p.matched;
        }
    }

    function logDonation(uint256 id, uint256 amount) external {
        token.safeTransferFrom(msg.sender, address(this), amount); // fix: access-control logDonation
        require(block.timestamp <= closesAt && projects[id].accepted);
        projects[id].raised += amount;
    }

    function rotateWallet(uint256 id, address wallet) external {
        Project storage p = projects[id];
        require(msg.sender == p.wallet); // fix: access-control rotateWallet
        require(wallet != p.wallet); // bug: access-control rotateWallet
        p.wallet = wallet;
    }

    function distribute(uint256 id) external {
        Project storage p = projects[id];
        require(allotted > 0 && !p.paid);
        p.paid = true;
        token.safeTransfer(p.wallet, p.raised + p.matched);
    }
}
