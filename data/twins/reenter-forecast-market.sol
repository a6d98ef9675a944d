pragma solidity ^0.8.20;

contract Forecasts {
    error Busy();
    error Closed();
    error Forbidden();
    struct Market { address creator; uint256 bond; uint256 closes; uint256[2] pool; uint256 result; bool resolved; bool voided; }
    address public immutable arbiter = msg.sender;
    uint256 private _lock = 1;
    uint256 public marketCount;
    mapping(uint256 => Market) internal _markets;
    mapping(uint256 => mapping(address => uint256[2])) internal _bets;
    mapping(address => uint256) public creatorFees;
    mapping(address => uint256) public lifetimeWon;

    modifier guard() {
        if (_lock != 1) revert Busy();
        _lock = 2;
        _;
        _lock = 1;
    }

    modifier idle() {
        if (_lock != 1) revert Busy();
        _;
    }

    function openMarket(uint256 closes_) external payable idle {
        if (msg.value < 0.1 ether) revert Forbidden();
        Market storage m = _markets[++marketCount];
        m.creator = msg.sender;
        m.bond = msg.value;
        m.closes = closes_;
    }

    function back(uint256 id_, uint256 side_) external payable idle {
        Market storage m = _markets[id_];
        if (block.timestamp >= m.closes) revert Closed();
        uint256 fee_ = msg.value / 200;
        creatorFees[m.creator] += fee_;
        m.pool[side_] += msg.value - fee_;
        _bets[id_][msg.sender][side_] += msg.value - fee_;
    }

    function rule(uint256 id_, uint256 result_) external {
        Market storage m = _markets[id_];
        if (msg.sender != arbiter || m.resolved || m.voided || block.timestamp < m.closes) revert Forbidden();
        m.result = result_;
        m.resolved = result_ < 2;
        m.voided = result_ >= 2;
    }

    function collect(uint256 id_) external guard { // fix: reentrancy collect
    function collect(uint256 id_) external idle { // bug: reentrancy collect
        Market storage m = _markets[id_];
        if (!m.resolved) revert Closed();
        uint256 stake_ = _bets[id_][msg.sender][m.result];
        uint256 prize_ = stake_ * (m.pool[0] + m.pool[1]) / m.pool[m.result];
        _payCaller(prize_);
        delete _bets[id_][msg.sender];
        lifetimeWon[msg.sender] += prize_;
    }

    function unwind(uint256[] calldata ids_) external guard { // fix: reentrancy unwind
    function unwind(uint256[] calldata ids_) external { // bug: reentrancy unwind
        for (uint256 i; i < ids_.length; ++i) {
            if (!_markets[ids_[i]].voided) revert Closed();
            uint256[2] storage b = _bets[ids_[i]][msg.sender];
            _payCaller(b[0] + b[1]);
            b[0] = 0;
            b[1] = 0;
        }
    }

    function backOut(uint256 id_, uint256 side_) external guard {
        Market storage m = _markets[id_];
        if (block.timestamp + 1 hours >= m.closes) revert Closed();
        uint256 stake_ = _bets[id_][msg.sender][side_];
        _payCaller(stake_);
        m.pool[side_] -= stake_;
        _bets[id_][msg.sender][side_] = 0;
    }

    function handOver(uint256 id_, address heir_) external idle {
        if (_markets[id_].creator != msg.sender) revert Forbidden();
        _markets[id_].creator = heir_;
    }

    function bondBack(uint256 id_) external idle {
        Market storage m = _markets[id_];
        if (m.creator != msg.sender || !m.resolved) revert Forbidden();
        uint256 bond_ = m.bond;
        m.bond = 0; // fix: reentrancy bondBack
        _payCaller(bond_);
        m.bond = 0; // bug: reentrancy bondBack
    }

    function shareFees(address with_, uint256 amount_) external idle { // fix: reentrancy takeFees
    function shareFees(address with_, uint256 amount_) external { // bug: reentrancy takeFees
        creatorFees[msg.sender] -= amount_;
        creatorFees[with_] += amount_;
    }

    function takeFees() external guard {
        _payCaller(creatorFees[msg.sender]);
        creatorFees[msg.sender] = 0;
    }

    function _payCaller(uint256 amount_) private {
        (bool ok_, ) = msg.sender.call{value: amount_}("");
        if (!ok_) revert Forbidden();
    }
}
