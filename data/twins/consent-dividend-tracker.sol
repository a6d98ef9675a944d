pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

contract DividendDistributor {
    struct Share { uint256 amount; uint256 totalExcluded; uint256 unpaid; }
    address _token;
    IERC20 BUSD;
    mapping(address => Share) public shares;
    mapping(address => address) public payoutWallet;
    uint256 public totalShares;
    uint256 public dividendsPerShare;
    uint256 constant ACCURACY = 10 ** 36;

    modifier onlyToken() {
        require(msg.sender == _token);
        _;
    }

    constructor(IERC20 reward) {
        _token = msg.sender;
        BUSD = reward;
    }

    function setShare(address shareholder, uint256 amount) external onlyToken { // fix: access-control setShare
    function setShare(address shareholder, uint256 amount) external { // bug: access-control setShare
        settle(shareholder);
        totalShares = totalShares - shares[shareholder].amount + amount;
        shares[shareholder].amount = amount;
        shares[shareholder].totalExcluded = cumulative(amount);
    }

    function notifyDividends(uint256 amount) external onlyToken { // fix: access-control notifyDividends
    function notifyDividends(uint256 amount) external { // bug: access-control notifyDividends
        if (totalShares == 0 || amount == 0) return;
        dividendsPerShare += ACCURACY * amount / totalShares;
    }

    function donate(uint256 amount) external {
        require(totalShares > 0);
        uint256 balanceBefore = BUSD.balanceOf(address(this));
        BUSD.transferFrom(msg.sender, address(this), amount);
        uint256 received = BUSD.balanceOf(address(this)) - balanceBefore;
        dividendsPerShare += ACCURACY * received / totalShares;
    }

    function excludeFromDividends(address account) external {
        require(_token == msg.sender); // fix: access-control excludeFromDividends
        settle(account);
        totalShares -= shares[account].amount;
        shares[account].amount = 0;
        shares[account].totalExcluded = 0;
    }

    function setPayoutWallet(address holder, address wallet) external {
        require(holder == msg.sender || msg.sender == _token); // fix: access-control setPayoutWallet
        require(holder == msg.sender || wallet != _token); // bug: access-control setPayoutWallet
        payoutWallet[holder] = wallet;
    }

    function processAccount(address account) public returns (bool) {
        settle(account);
        uint256 amount = shares[account].unpaid;
        if (amount == 0) return false;
        shares[account].unpaid = 0;
        address to = payoutWallet[account] == address(0) ? account : payoutWallet[account];
        BUSD.transfer(to, amount);
        return true;
    }

    function claimInto(address to) external {
        settle(msg.sender);
        uint256 amount = shares[msg.sender].unpaid;
        shares[msg.sender].unpaid = 0;
        BUSD.transfer(to, amount);
    }

    function settle(address account) public {
        Share storage s = shares[account];
        uint256 total = cumulative(s.amount);
        s.unpaid += total - s.totalExcluded;
        s.totalExcluded = total;
    }

    function cumulative(uint256 share) internal view returns (uint256) {
        return share * dividendsPerShare / ACCURACY;
    }
}
