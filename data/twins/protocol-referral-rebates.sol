pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

abstract contract AccessControl {
    bytes32 public constant ADMIN_ROLE = 0x00;
    mapping(bytes32 => mapping(address => bool)) internal _roles;

    modifier onlyRole(bytes32 role) {
        _checkRole(role);
        _;
    }

    function hasRole(bytes32 role, address account) public view returns (bool) {
        return _roles[role][account];
    }

    function _checkRole(bytes32 role) internal view {
        require(hasRole(role, msg.sender));
    }

    function grantRole(bytes32 role, address account) external onlyRole(ADMIN_ROLE) {
        _roles[role][account] = true;
    }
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
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

contract TradingRebates is AccessControl {
    using SafeERC20 for IERC20;
    struct Code {
        address affiliate;
        uint256 tier;
    }
    bytes32 public constant HANDLER = keccak256("HANDLER");
    IERC20 public immutable payoutToken;
    uint256 public season;
    mapping(bytes32 => Code) public codes;
    mapping(address => bytes32) public codeOf;
    mapping(address => uint256) public rebates;
    mapping(uint256 => uint256) public seasonVolume;
    mapping(uint256 => uint256) public seasonPrize;
    mapping(uint256 => mapping(address => uint256)) public volume;

    constructor(IERC20 token) {
        payoutToken = token;
        _roles[ADMIN_ROLE][msg.sender] = true;
    }

    function registerCode(bytes32 code) external {
        require(code != bytes32(0) && codes[code].affiliate == address(0));
        codes[code] = Code(msg.sender, 1);
    }

    function useCode(bytes32 code) external {
        require(codes[code].affiliate != address(0));
        codeOf[msg.sender] = code;
    }

    function bindTrader(address trader, bytes32 code) external onlyRole(HANDLER) { // fix: access-control bindTrader
    function bindTrader(address trader, bytes32 code) external { // bug: access-control bindTrader
        address affiliate = codes[code].affiliate;
        require(affiliate != address(0) && affiliate != trader);
        codeOf[trader] = code;
    }

    function handCodeTo(bytes32 code, address next) external {
        Code storage c = codes[code];
        require(c.affiliate == msg.sender); // fix: access-control handCodeTo
        require(next != address(0) && c.tier != 0);
        c.affiliate = next;
    }

    function onTrade(address trader, uint256 notional, uint256 fee) external onlyRole(HANDLER) returns (uint256 discount) { // fix: access-control onTrade
    function onTrade(address trader, uint256 notional, uint256 fee) external returns (uint256 discount) { // bug: access-control onTrade
        volume[season][trader] += notional;
        seasonVolume[season] += notional;
        Code memory c = codes[codeOf[trader]];
        if (c.affiliate == address(0)) return 0;
        uint256 total = fee * c.tier * 500 / 10_000;
        discount = total / 2;
        rebates[c.affiliate] += total - discount;
        rebates[trader] += discount;
    }

    function promote(bytes32 code) external {
        _checkRole(ADMIN_ROLE); // fix: access-control promote
        Code storage c = codes[code];
        require(c.tier != 0 && c.tier < 5);
        c.tier += 1;
    }

    function boostPrize(uint256 amount) external {
        payoutToken.safeTransferFrom(msg.sender, address(this), amount);
        seasonPrize[season] += amount;
    }

    function nextSeason() external onlyRole(ADMIN_ROLE) { // fix: access-control nextSeason
    function nextSeason() external { // bug: access-control nextSeason
        require(seasonVolume[season] > 0);
        season += 1;
    }

    function settleTrader(uint256 past, address trader) external {
        require(past < season);
        uint256 due = rebates[trader] + seasonPrize[past] * volume[past][trader] / seasonVolume[past];
        rebates[trader] = 0;
        volume[past][trader] = 0;
        payoutToken.safeTransfer(trader, due);
    }
}
