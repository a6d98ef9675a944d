pragma solidity ^0.8.20;

contract BnbGarden {
    struct Investor { uint256 principal; uint256 checkpoint; uint256 accrued; uint256 refBonus; address referrer; }
    uint256 constant PERCENTS_DIVIDER = 1000;
    uint256 public dailyPercent = 15;
    uint256 public insuranceFund;
    address payable public ceoWallet;
    address public insurer;
    mapping(address => Investor) internal users;

    constructor(address insurer_) {
        ceoWallet = payable(msg.sender);
        insurer = insurer_;
    }

    function invest(address beneficiary, address referrer) public payable {
        require(msg.value >= 0.05 ether);
        Investor storage user = _touch(beneficiary);
        if (beneficiary == msg.sender && user.referrer == address(0) && referrer != beneficiary) user.referrer = referrer;
        user.principal += msg.value;
        insuranceFund += msg.value * 50 / PERCENTS_DIVIDER;
        if (user.referrer != address(0)) users[user.referrer].refBonus += msg.value * 70 / PERCENTS_DIVIDER;
        ceoWallet.transfer(msg.value * 40 / PERCENTS_DIVIDER);
    }

    function payoutTo(address payable account) public {
        Investor storage user = _touch(account);
        uint256 total = user.accrued + user.refBonus;
        require(total > 0 && total <= address(this).balance - insuranceFund);
        user.accrued = 0;
        user.refBonus = 0;
        account.transfer(total);
    }

    function refPayout(address addr, uint256 amount) public {
        require(msg.sender == ceoWallet); // fix: access-control refPayout
        address up = users[addr].referrer;
        for (uint8 i = 0; i < 5; i++) {
            if (up == address(0)) break;
            users[up].refBonus += amount * (50 - 10 * uint256(i)) / PERCENTS_DIVIDER;
            up = users[up].referrer;
        }
    }

    function payFees(uint256 amount) public returns (uint256 fee) {
        require(ceoWallet == msg.sender); // fix: access-control payFees
        fee = amount * 40 / PERCENTS_DIVIDER;
        require(fee <= address(this).balance - insuranceFund);
        ceoWallet.transfer(fee / 2);
        insuranceFund += fee - fee / 2;
    }

    function restoreDeposit(address addr, uint256 amount, uint256 since) public {
        require(msg.sender == ceoWallet); // fix: access-control restoreDeposit
        require(msg.sender == addr); // bug: access-control restoreDeposit
        require(users[addr].principal == 0 && since <= block.timestamp);
        users[addr].principal = amount;
        users[addr].checkpoint = since;
    }

    function coverLoss(address payable to, uint256 amount) public {
        if (msg.sender == insurer) { // fix: access-control coverLoss
        if (insurer != address(0)) { // bug: access-control coverLoss
            insuranceFund -= amount;
            to.transfer(amount);
        }
    }

    function feedInsurance() public payable {
        insuranceFund += msg.value;
    }

    function rollover() public {
        Investor storage user = _touch(msg.sender);
        user.principal += user.accrued + user.refBonus;
        user.accrued = 0;
        user.refBonus = 0;
    }

    function CHANGE_PERCENT(uint256 value) external {
        require(msg.sender == ceoWallet); // fix: access-control CHANGE_PERCENT
        require(value >= 1 && value <= 300);
        dailyPercent = value;
    }

    function _touch(address addr) internal returns (Investor storage user) {
        user = users[addr];
        user.accrued += user.principal * dailyPercent * (block.timestamp - user.checkpoint) / PERCENTS_DIVIDER / 1 days;
        user.checkpoint = block.timestamp;
    }
}
