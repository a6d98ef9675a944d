pragma solidity ^0.8.20;

contract HolderDividends {
    uint256 private constant UNIT = 1e24;
    address public parent;
    address public admin;
    uint256 public perShare;
    uint256 public shares;
    mapping(address => uint256) public weight;
    mapping(address => uint256) private seen;
    mapping(address => uint256) public accrued;
    mapping(address => bool) public excluded;

    constructor() { admin = msg.sender; }
    function _msgSender() internal view returns (address) { return msg.sender; }
    modifier fromParent() { require(_msgSender() == parent, "parent"); _; }
    receive() external payable {
        require(shares > 0, "nobody");
        perShare += msg.value * UNIT / shares;
    }
    function attach(address token) external {
        require(_msgSender() == admin, "admin"); // fix: access-control attach
        require(parent == address(0) && token.code.length > 0, "attached");
        parent = token;
    }
    function _bank(address a) private {
        accrued[a] += weight[a] * (perShare - seen[a]) / UNIT;
        seen[a] = perShare;
    }
    function _reweigh(address a, uint256 w) private {
        _bank(a);
        shares = shares - weight[a] + w;
        weight[a] = w;
    }
    function setShare(address holder, uint256 balance)
        external
        fromParent // fix: access-control setShare
    {
        if (excluded[holder]) return;
        _reweigh(holder, balance < 1e18 ? 0 : balance);
    }
    function exclude(address holder) external {
        require(_msgSender() == admin || _msgSender() == holder, "denied"); // fix: access-control exclude
        require(_msgSender() == admin || holder != admin, "denied"); // bug: access-control exclude
        excluded[holder] = true;
        _reweigh(holder, 0);
    }
    function withdrawDividend() external {
        address me = _msgSender();
        _bank(me);
        uint256 due = accrued[me];
        accrued[me] = 0; // fix: reentrancy withdrawDividend
        (bool sent,) = me.call{value: due}("");
        require(sent, "send");
        accrued[me] = 0; // bug: reentrancy withdrawDividend
    }
    function process(address[] calldata holders) external {
        for (uint256 i; i < holders.length; i++) {
            address h = holders[i];
            _bank(h);
            uint256 due = accrued[h];
            accrued[h] = 0;
            if (!payable(h).send(due)) accrued[h] = due;
        }
    }
    function migrateAccount(address from, address to)
        external
        fromParent // fix: access-control migrateAccount
    {
        _bank(from);
        uint256 due = accrued[from];
        accrued[from] = 0;
        accrued[to] += due;
    }
}
