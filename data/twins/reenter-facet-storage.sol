pragma solidity ^0.8.20;

library LibGrid {
    struct Meter { uint256 prepaid; uint256 exported; uint256 settled; uint256 hardwareBond; uint256 lastRebate; }
    struct Layout { mapping(address => Meter) meters; address utility; uint256 tariff; uint256 entered; uint256 paidOut; }
    bytes32 internal constant POSITION = keccak256("grid.storage");

    function layout() internal pure returns (Layout storage l) {
        bytes32 p = POSITION;
        assembly {
            l.slot := p
        }
    }

    function enter() internal {
        require(layout().entered == 0);
        layout().entered = 1;
    }

    function leave() internal {
        layout().entered = 0;
    }

    function pay(address to, uint256 amount) internal {
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
        layout().paidOut += amount;
    }
}

contract GridFacet {
    modifier nonReentrant() {
        LibGrid.enter();
        _;
        LibGrid.leave();
    }

    modifier onlyUtility() {
        require(msg.sender == LibGrid.layout().utility);
        _;
    }

    constructor(uint256 tariff) payable {
        LibGrid.layout().utility = msg.sender;
        LibGrid.layout().tariff = tariff;
    }

    function connect() external payable nonReentrant {
        LibGrid.Meter storage m = LibGrid.layout().meters[msg.sender];
        require(m.hardwareBond == 0);
        m.hardwareBond = 0.5 ether;
        m.lastRebate = block.timestamp;
        m.prepaid += msg.value - 0.5 ether;
    }

    function reading(address home, uint256 used, uint256 exported) external onlyUtility {
        LibGrid.Layout storage l = LibGrid.layout();
        l.meters[home].prepaid -= used * l.tariff;
        l.meters[home].exported += exported;
    }

    function feedIn() external nonReentrant { // fix: reentrancy feedIn
    function feedIn() external { // bug: reentrancy feedIn
        LibGrid.Layout storage l = LibGrid.layout();
        LibGrid.Meter storage m = l.meters[msg.sender];
        uint256 kwh = m.exported - m.settled;
        require(kwh > 0);
        LibGrid.pay(msg.sender, kwh * l.tariff * 6 / 10);
        m.settled = m.exported;
    }

    function shareCredit(address neighbour, uint256 amount) external nonReentrant { // fix: reentrancy refundCredit
    function shareCredit(address neighbour, uint256 amount) external { // bug: reentrancy refundCredit
        LibGrid.Layout storage l = LibGrid.layout();
        l.meters[msg.sender].prepaid -= amount;
        l.meters[neighbour].prepaid += amount;
    }

    function refundCredit(uint256 keep) external nonReentrant {
        LibGrid.Meter storage m = LibGrid.layout().meters[msg.sender];
        uint256 amount = m.prepaid - keep;
        LibGrid.pay(msg.sender, amount);
        m.prepaid = keep;
    }

    function disconnect(address to) external {
        LibGrid.Meter storage m = LibGrid.layout().meters[msg.sender];
        LibGrid.enter();
        uint256 bond = m.hardwareBond;
        require(bond > 0);
        LibGrid.leave(); // bug: reentrancy disconnect
        LibGrid.pay(to, bond);
        m.hardwareBond = 0;
        LibGrid.leave(); // fix: reentrancy disconnect
    }

    function winterRebate() external {
        LibGrid.Layout storage l = LibGrid.layout();
        LibGrid.Meter storage m = l.meters[msg.sender];
        require(m.exported > 1000 && block.timestamp > m.lastRebate + 365 days);
        m.lastRebate = block.timestamp; // fix: reentrancy winterRebate
        LibGrid.pay(msg.sender, 150 * l.tariff);
        m.lastRebate = block.timestamp; // bug: reentrancy winterRebate
    }

    function payInstaller(address installer, uint256 amount) external nonReentrant {
        LibGrid.Meter storage m = LibGrid.layout().meters[msg.sender];
        uint256 rest = m.prepaid - amount;
        m.prepaid = rest;
        LibGrid.pay(installer, amount);
    }

    function outageCredit(address home, uint256 amount) external onlyUtility {
        LibGrid.pay(home, amount);
        LibGrid.layout().meters[home].lastRebate = block.timestamp;
    }

    function donate(address home) external payable nonReentrant {
        LibGrid.pay(msg.sender, msg.value % 1 gwei);
        LibGrid.layout().meters[home].prepaid += msg.value - msg.value % 1 gwei;
    }
}
