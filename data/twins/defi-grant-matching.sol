pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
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

abstract contract Ownable {
    address private _owner;
    error NotOwner();
    constructor() {
        _owner = msg.sender;
    }
    modifier onlyOwner() {
        _checkOwner();
        _;
    }
    function owner() public view returns (address) {
        return _owner;
    }
    function _checkOwner() internal view {
        if (owner() != msg.sender) revert NotOwner();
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

contract GrantMatching is Ownable, ReentrancyGuard {
    using SafeERC20 for IERC20;
    struct Project { address payout; uint128 raised; uint96 matched; bool accepted; }
    struct Gift { address donor; uint128 amount; }
    IERC20 public immutable dai;
    uint256 public immutable endsAt;
    Project[] public projects;
    uint256[] public accepted;
    mapping(uint256 => Gift[]) public gifts;
    mapping(uint256 => mapping(address => uint256)) public given;
    mapping(uint256 => bool) public struck;
    mapping(bytes32 => uint256) public giftCards;
    uint256 public totalRaised;
    uint256 public pot;
    bool public tallied;
    constructor(IERC20 dai_) {
        dai = dai_;
        endsAt = block.timestamp + 21 days;
    }
    function propose(address payout_) external {
        projects.push(Project(payout_, 0, 0, false));
    }
    function accept(uint256 id_) external onlyOwner {
        require(!projects[id_].accepted && accepted.length < 100);
        projects[id_].accepted = true;
        accepted.push(id_);
    }
    function donate(uint256 id_, uint128 amount_) external nonReentrant {
        require(block.timestamp < endsAt && projects[id_].accepted && !struck[id_]);
        projects[id_].raised += amount_;
        given[id_][msg.sender] += amount_;
        totalRaised += amount_;
        gifts[id_].push(Gift(msg.sender, amount_));
        dai.safeTransferFrom(msg.sender, address(this), amount_);
    }
    function strike(uint256 id_) external onlyOwner {
        require(!tallied && !struck[id_]);
        struck[id_] = true;
        totalRaised -= projects[id_].raised;
        projects[id_].raised = 0;
        _returnGifts(id_); // bug: denial-of-service strike
    }
    function _returnGifts(uint256 id_) private { // bug: denial-of-service strike
        for (uint256 g; g < gifts[id_].length; g++) { // bug: denial-of-service strike
            Gift memory gift = gifts[id_][g]; // bug: denial-of-service strike
            given[id_][gift.donor] -= gift.amount; // bug: denial-of-service strike
            dai.safeTransfer(gift.donor, gift.amount); // bug: denial-of-service strike
        } // bug: denial-of-service strike
    } // bug: denial-of-service strike
    function recoverGift(uint256 id_) external nonReentrant {
        require(struck[id_]);
        uint256 amount = given[id_][msg.sender];
        dai.safeTransfer(msg.sender, amount);
        given[id_][msg.sender] = 0;
    }
    function tally(uint96 pot_) external onlyOwner {
        require(block.timestamp >= endsAt && !tallied);
        tallied = true;
        pot = pot_;
        dai.safeTransferFrom(msg.sender, address(this), pot_);
        for (uint256 k; k < accepted.length; k++) { // fix: denial-of-service tally
            Project storage p = projects[accepted[k]]; // fix: denial-of-service tally
        for (uint256 k; k < projects.length; k++) { // bug: denial-of-service tally
            Project storage p = projects[k]; // bug: denial-of-service tally
            if (!p.accepted) continue;
            p.matched = uint96(pot * p.raised / totalRaised);
        }
    }
    function disburse(uint256[] calldata ids_) external nonReentrant {
        require(tallied);
        for (uint256 k; k < ids_.length; k++) {
            Project storage p = projects[ids_[k]];
            uint256 amount = uint256(p.raised) + p.matched;
            (p.raised, p.matched) = (0, 0);
            dai.safeTransfer(p.payout, amount);
        }
    }
    function issueCards(bytes32[] calldata hashes_, uint256 face_) external nonReentrant {
        uint256 bill;
        unchecked {
            require(face_ <= 10_000e18); // fix: arithmetic issueCards
            bill = face_ * hashes_.length;
        }
        dai.safeTransferFrom(msg.sender, address(this), bill);
        for (uint256 k; k < hashes_.length; k++) giftCards[hashes_[k]] += face_;
    }
    function cashCard(string calldata code_, uint256 amount_) external nonReentrant {
        bytes32 key = keccak256(abi.encodePacked(msg.sender, code_)); // fix: front-running cashCard
        bytes32 key = keccak256(abi.encodePacked(code_)); // bug: front-running cashCard
        giftCards[key] -= amount_;
        dai.safeTransfer(msg.sender, amount_);
    }
}
