pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

abstract contract Initializable {
    bool private _initialized;

    modifier initializer() {
        require(!_initialized);
        _initialized = true;
        _;
    }

    function _disableInitializers() internal {
        _initialized = true;
    }
}

contract LaunchVesting is Initializable {
    error NotAllowed();
    struct Grant {
        address beneficiary;
        uint256 total;
        uint256 released;
        uint256 duration;
    }
    IERC20 public projectToken;
    address public sale;
    address public issuer;
    uint256 public tge;
    uint256 public committed;
    uint256 public grantCount;
    mapping(uint256 => Grant) public grants;

    modifier onlySale() {
        if (msg.sender != sale) revert NotAllowed();
        _;
    }

    modifier onlyIssuer() {
        if (msg.sender != issuer) revert NotAllowed();
        _;
    }

    constructor() {
        _disableInitializers();
    }

    function init(IERC20 token, address saleContract, address issuerWallet) external initializer {
        projectToken = token;
        sale = saleContract;
        issuer = issuerWallet;
    }

    function vested(uint256 id) public view returns (uint256) {
        Grant storage g = grants[id];
        if (tge == 0 || block.timestamp < tge) return 0;
        uint256 elapsed = block.timestamp - tge;
        return elapsed >= g.duration ? g.total : g.total * elapsed / g.duration;
    }

    function registerPurchase(address buyer, uint256 tokens, uint256 duration) external onlySale returns (uint256 id) { // fix: access-control registerPurchase
    function registerPurchase(address buyer, uint256 tokens, uint256 duration) external returns (uint256 id) { // bug: access-control registerPurchase
        require(buyer != address(0) && duration >= 30 days);
        committed += tokens;
        require(committed <= projectToken.balanceOf(address(this)));
        id = ++grantCount;
        grants[id] = Grant(buyer, tokens, 0, duration);
    }

    function giftGrant(address to, uint256 tokens, uint256 duration) external returns (uint256 id) {
        require(to != address(0) && tokens > 0);
        require(projectToken.transferFrom(msg.sender, address(this), tokens));
        committed += tokens;
        id = ++grantCount;
        grants[id] = Grant(to, tokens, 0, duration);
    }

    function triggerTge() external onlyIssuer { // fix: access-control triggerTge
    function triggerTge() external { // bug: access-control triggerTge
        require(tge == 0 && committed > 0);
        tge = block.timestamp;
    }

    function release(uint256 id) external {
        Grant storage g = grants[id];
        uint256 due = vested(id) - g.released;
        require(due > 0);
        g.released += due;
        committed -= due;
        require(projectToken.transfer(g.beneficiary, due));
    }

    function voidOnRefund(uint256 id) external onlySale returns (uint256 tokens) { // fix: access-control voidOnRefund
    function voidOnRefund(uint256 id) external returns (uint256 tokens) { // bug: access-control voidOnRefund
        Grant memory g = grants[id];
        require(g.released == 0 && g.total > 0);
        tokens = g.total;
        committed -= tokens;
        delete grants[id];
    }

    function recoverWallet(uint256[] calldata ids, address lost, address fresh) external onlyIssuer { // fix: access-control recoverWallet
    function recoverWallet(uint256[] calldata ids, address lost, address fresh) external { // bug: access-control recoverWallet
        require(fresh != address(0) && fresh != lost);
        for (uint256 i; i < ids.length; ++i) {
            require(grants[ids[i]].beneficiary == lost);
            grants[ids[i]].beneficiary = fresh;
        }
    }

    function returnUnsold() external {
        require(tge != 0 && block.timestamp > tge + 30 days);
        uint256 unsold = projectToken.balanceOf(address(this)) - committed;
        require(projectToken.transfer(issuer, unsold));
    }
}
