pragma solidity ^0.8.20;

abstract contract ReentrancyGuard {
    uint256 private _status = 1;

    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

contract FreightEscrow is ReentrancyGuard {
    enum Phase { Void, Posted, Hauling, Delivered, Closed }
    struct Load { address shipper; address carrier; uint256 rate; uint256 bond; uint256 advanced; uint256 dueBy; Phase phase; }
    address public immutable broker = msg.sender;
    uint256 public constant FEE_BPS = 150;
    uint256 public brokerFees;
    uint256 public loadCount;
    mapping(uint256 => Load) public loads;
    mapping(address => uint256) public detention;
    mapping(address => uint256) public hauls;

    function post(address _carrier, uint256 _dueBy) external payable returns (uint256 id) {
        require(msg.value > 0 && _dueBy > block.timestamp);
        id = ++loadCount;
        loads[id] = Load(msg.sender, _carrier, msg.value, 0, 0, _dueBy, Phase.Posted);
    }

    function pull(uint256 _id) external {
        Load storage l = loads[_id];
        require(l.shipper == msg.sender && l.phase == Phase.Posted);
        uint256 fee = l.rate * FEE_BPS / 20000;
        brokerFees += fee;
        l.phase = Phase.Closed; // fix: reentrancy pull
        _pay(l.shipper, l.rate - fee);
        l.phase = Phase.Closed; // bug: reentrancy pull
    }

    function takeLoad(uint256 _id) external payable {
        Load storage l = loads[_id];
        require(l.phase == Phase.Posted && l.carrier == msg.sender);
        require(msg.value == l.rate / 2);
        l.bond = msg.value;
        l.phase = Phase.Hauling;
    }

    function fuelAdvance(uint256 _id, uint256 _amount) external {
        Load storage l = loads[_id];
        require(l.carrier == msg.sender && l.phase == Phase.Hauling);
        require(l.advanced + _amount <= l.rate * 40 / 100);
        l.advanced += _amount; // fix: reentrancy fuelAdvance
        _pay(msg.sender, _amount);
        l.advanced += _amount; // bug: reentrancy fuelAdvance
    }

    function signFor(uint256 _id) external payable nonReentrant {
        Load storage l = loads[_id];
        require(l.shipper == msg.sender && l.phase == Phase.Hauling);
        l.phase = Phase.Delivered;
        detention[l.carrier] += msg.value;
    }

    function invoice(uint256 _id) external {
        Load storage l = loads[_id];
        require(l.carrier == msg.sender && l.phase == Phase.Delivered);
        uint256 fee = l.rate * FEE_BPS / 10000;
        uint256 net = l.rate + l.bond - l.advanced - fee;
        _close(l, fee); // fix: reentrancy invoice
        _pay(msg.sender, net);
        _close(l, fee); // bug: reentrancy invoice
        hauls[msg.sender] += 1;
    }

    function declareLost(uint256 _id) external {
        Load storage l = loads[_id];
        require(l.shipper == msg.sender && l.phase == Phase.Hauling);
        require(block.timestamp > l.dueBy + 14 days);
        _close(l, 0);
        _pay(msg.sender, l.rate + l.bond - l.advanced);
        hauls[msg.sender] += 1;
    }

    function collectDetention() external nonReentrant { // fix: reentrancy collectDetention
    function collectDetention() external { // bug: reentrancy collectDetention
        uint256 owed = detention[msg.sender];
        require(owed > 0);
        _pay(msg.sender, owed);
        detention[msg.sender] = 0;
    }

    function collectFees(address _to) external {
        require(msg.sender == broker);
        uint256 fees = brokerFees;
        _pay(_to, fees);
        brokerFees -= fees;
    }

    function _close(Load storage l, uint256 fee) private {
        l.phase = Phase.Closed;
        brokerFees += fee;
    }

    function _pay(address to, uint256 value) private {
        (bool ok, ) = to.call{value: value}("");
        require(ok);
    }
}
