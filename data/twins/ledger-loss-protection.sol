pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

contract LossProtection {
    struct Cover {
        uint256 units;
        uint256 basis;
        uint256 since;
    }

    mapping(address => Cover) public covers;
    mapping(address => uint256) public pendingPay;
    uint256 public reserve;
    IERC20 public native;
    address public router;
    address public dao;

    constructor(IERC20 _native, address _router, address _dao) {
        native = _native;
        router = _router;
        dao = _dao;
    }

    modifier onlySystem() {
        require(msg.sender == router || msg.sender == dao);
        _;
    }

    function noteDeposit(address member, uint256 units, uint256 basis) external onlySystem { // fix: access-control noteDeposit
    function noteDeposit(address member, uint256 units, uint256 basis) external { // bug: access-control noteDeposit
        Cover storage c = covers[member];
        c.units += units;
        c.basis += basis;
        c.since = block.timestamp;
    }

    function noteExit(address member, uint256 bps, uint256 received) external onlySystem returns (uint256 topUp) { // fix: access-control noteExit
    function noteExit(address member, uint256 bps, uint256 received) external returns (uint256 topUp) { // bug: access-control noteExit
        require(bps > 0 && bps <= 10000);
        Cover storage c = covers[member];
        uint256 basis = c.basis * bps / 10000;
        c.basis -= basis;
        c.units -= c.units * bps / 10000;
        if (received >= basis) return 0;
        uint256 age = block.timestamp - c.since;
        topUp = basis - received;
        if (age < 100 days) {
            topUp = topUp * age / 100 days;
        }
        if (topUp > reserve) topUp = reserve;
        reserve -= topUp;
        pendingPay[member] += topUp;
    }

    function grantFromReserve(address to, uint256 amount) external onlySystem { // fix: access-control grantFromReserve
    function grantFromReserve(address to, uint256 amount) external { // bug: access-control grantFromReserve
        _spend(to, amount);
    }

    function carryOver(address from, address to) external {
        require(msg.sender == from); // fix: access-control carryOver
        require(msg.sender == to); // bug: access-control carryOver
        require(covers[to].units == 0);
        covers[to] = covers[from];
        delete covers[from];
    }

    function payMember(address member) external {
        uint256 due = pendingPay[member];
        pendingPay[member] = 0;
        require(native.transfer(member, due));
    }

    function endow(uint256 amount) external {
        require(native.transferFrom(msg.sender, address(this), amount));
        reserve += amount;
    }

    function forgo() external {
        reserve += pendingPay[msg.sender];
        delete pendingPay[msg.sender];
    }

    function _spend(address to, uint256 amount) internal {
        reserve -= amount;
        require(native.transfer(to, amount));
    }
}
