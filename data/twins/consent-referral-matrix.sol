pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

abstract contract Ownable {
    address private _owner = msg.sender;
    error NotOwner();

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        if (_owner != msg.sender) revert NotOwner();
    }
}

contract TeamRewards is Ownable {
    struct Member { address upline; uint256 invested; uint256 bonus; uint256 teamVolume; uint256 rank; }
    IERC20 public USDT;
    address public shop;
    uint256[3] public levelRates = [50, 30, 10];
    mapping(address => Member) public members;
    mapping(address => mapping(uint256 => bool)) public rankPaid;

    constructor(IERC20 usdt, address shop_) {
        USDT = usdt;
        shop = shop_;
    }

    function register(address upline) external {
        require(members[msg.sender].upline == address(0) && upline != msg.sender);
        require(members[upline].invested > 0);
        members[msg.sender].upline = upline;
    }

    function investFor(address user, uint256 amount) external {
        require(amount >= 100e18);
        USDT.transferFrom(msg.sender, address(this), amount);
        members[user].invested += amount;
        _payUplines(user, amount);
    }

    function recordPurchase(address buyer, uint256 amount) external {
        require(msg.sender == shop); // fix: access-control recordPurchase
        if (members[buyer].upline == address(0)) return;
        _payUplines(buyer, amount);
    }

    function bindRelation(address user, address upline) public onlyOwner { // fix: access-control bindRelation
    function bindRelation(address user, address upline) public { // bug: access-control bindRelation
        require(user != upline && upline != address(0));
        Member storage m = members[user];
        members[upline].teamVolume += m.invested;
        m.upline = upline;
    }

    function updateRank(address user) public {
        Member storage m = members[user];
        uint256 rank = m.teamVolume >= 100000e18 ? 2 : m.teamVolume >= 10000e18 ? 1 : 0;
        if (rank > m.rank && !rankPaid[user][rank]) {
            rankPaid[user][rank] = true;
            m.rank = rank;
            m.bonus += rank * 100e18;
        }
    }

    function importMembers(address[] memory users, uint256[] memory bonuses) external onlyOwner { // fix: access-control importMembers
    function importMembers(address[] memory users, uint256[] memory bonuses) external { // bug: access-control importMembers
        require(users.length == bonuses.length);
        for (uint256 i = 0; i < users.length; i++) {
            if (members[users[i]].invested == 0) members[users[i]].bonus = bonuses[i];
        }
    }

    function reinvest(address user, uint256 amount) external {
        require(msg.sender == user); // fix: access-control reinvest
        require(members[user].invested > 0); // bug: access-control reinvest
        USDT.transferFrom(user, address(this), amount);
        members[user].invested += amount;
        _payUplines(user, amount);
    }

    function sendBonus(address user) external {
        uint256 amount = members[user].bonus;
        require(amount > 0);
        members[user].bonus = 0;
        USDT.transfer(user, amount);
    }

    function _payUplines(address user, uint256 amount) internal {
        address up = members[user].upline;
        for (uint256 i = 0; i < 3 && up != address(0); i++) {
            members[up].bonus += amount * levelRates[i] / 1000;
            members[up].teamVolume += amount;
            up = members[up].upline;
        }
    }
}
