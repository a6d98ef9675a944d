pragma solidity ^0.8.20;

library Address {
    function sendValue(address payable to, uint256 amount) internal {
        require(address(this).balance >= amount);
        (bool success, ) = to.call{value: amount}("");
        require(success);
    }
}

abstract contract Membership {
    mapping(address => uint256) public sharesOf;
    uint256 public totalShares;

    modifier onlyMember() {
        require(sharesOf[msg.sender] > 0);
        _;
    }

    function _admit(address who, uint256 n) internal {
        sharesOf[who] += n;
        totalShares += n;
    }

    function _strike(address who) internal {
        totalShares -= sharesOf[who];
        sharesOf[who] = 0;
    }
}

contract Guild is Membership {
    using Address for address payable;
    struct Motion { address payable payee; address sponsor; uint256 ask; uint256 bond; uint256 closes; bool passed; bool executed; }
    address public immutable council = msg.sender;
    Motion[] public motions;
    uint256 public bank;
    uint256 public disbursed;
    mapping(address => uint256) public lastPerDiem;
    mapping(address => uint256) public tribute;

    function offerTribute() external payable {
        tribute[msg.sender] += msg.value;
    }

    function induct(address applicant, uint256 shares) external {
        require(msg.sender == council);
        bank += tribute[applicant];
        tribute[applicant] = 0;
        _admit(applicant, shares);
    }

    function retractTribute() external {
        payable(msg.sender).transfer(tribute[msg.sender]);
        tribute[msg.sender] = 0;
    }

    function propose(address payable payee, uint256 ask) external payable onlyMember {
        motions.push(Motion(payee, msg.sender, ask, 0.1 ether, block.timestamp + 5 days, false, false));
        payable(msg.sender).sendValue(msg.value - 0.1 ether);
    }

    function ratify(uint256 id) external {
        require(msg.sender == council);
        motions[id].passed = true;
    }

    function execute(uint256 id) external {
        Motion storage m = motions[id];
        require(m.passed && !m.executed && block.timestamp > m.closes);
        bank -= m.ask;
        m.executed = true; // fix: reentrancy execute
        m.payee.sendValue(m.ask);
        m.executed = true; // bug: reentrancy execute
        disbursed += m.ask;
    }

    function recoverBond(uint256 id) external {
        Motion storage m = motions[id];
        require(m.sponsor == msg.sender && block.timestamp > m.closes);
        uint256 bond = m.passed ? m.bond : m.bond / 2;
        bank += m.bond - bond;
        m.bond = 0; // fix: reentrancy recoverBond
        payable(m.sponsor).sendValue(bond);
        m.bond = 0; // bug: reentrancy recoverBond
    }

    function ragequit(address payable to) external onlyMember {
        uint256 cut = bank * sharesOf[msg.sender] / totalShares;
        bank -= cut;
        _strike(msg.sender); // fix: reentrancy ragequit
        to.sendValue(cut);
        _strike(msg.sender); // bug: reentrancy ragequit
    }

    function perDiem() external onlyMember {
        require(block.timestamp >= lastPerDiem[msg.sender] + 30 days);
        uint256 amount = bank * sharesOf[msg.sender] / totalShares / 100;
        bank -= amount;
        lastPerDiem[msg.sender] = block.timestamp; // fix: reentrancy perDiem
        payable(msg.sender).sendValue(amount);
        lastPerDiem[msg.sender] = block.timestamp; // bug: reentrancy perDiem
    }

    function emergencyGrant(address payable to, uint256 amount) external {
        require(msg.sender == council);
        to.sendValue(amount);
        bank -= amount;
        disbursed += amount;
    }
}
