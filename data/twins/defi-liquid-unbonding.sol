pragma solidity ^0.8.20;

abstract contract Ownable {
    address private _owner;
    error NotOwner();
    constructor() {
        _owner = msg.sender;
    }
    modifier onlyOwner() {
        _checkOwner();
        _;
    }
    function owner() public view returns (address) {
        return _owner;
    }
    function _checkOwner() internal view {
        if (owner() != msg.sender) revert NotOwner();
    }
}

abstract contract ReentrancyGuard {
    uint256 private _status = 1;
    modifier nonReentrant() {
        require(_status == 1);
        _status = 2;
        _;
        _status = 1;
    }
}

interface IValidators {
    function delegate(uint256 id) external payable;
    function undelegate(uint256 amount) external;
}

contract LiquidUnbonding is Ownable, ReentrancyGuard {
    struct Ticket { address payable to; uint96 value; }
    struct Operator { address payable wallet; uint256 bond; }
    IValidators public immutable validators;
    mapping(address => uint256) public stakeOf;
    mapping(address => uint256) public parked;
    Ticket[] public tickets;
    Operator[] public operators;
    uint256 public head;
    uint256 public queued;
    uint256 public buffer;
    uint256[] public activeSet;
    constructor(IValidators v) {
        validators = v;
    }
    receive() external payable {
        buffer += msg.value;
    }
    function _pendingValue() internal view returns (uint256 sum) {
        sum = queued; // fix: denial-of-service rebalance
        for (uint256 n = head; n != tickets.length; ++n) sum += tickets[n].value; // bug: denial-of-service rebalance
    }
    function stake() external payable nonReentrant {
        stakeOf[msg.sender] += uint128(msg.value);
        buffer += msg.value;
    }
    function unstake(uint96 wad, address payable to) external nonReentrant {
        stakeOf[msg.sender] -= wad;
        queued += wad;
        tickets.push(Ticket(to, wad));
    }
    function rebalance() external onlyOwner {
        uint256 owed = _pendingValue();
        if (owed > buffer) {
            validators.undelegate(owed - buffer);
            return;
        }
        uint256 each = (buffer - owed) / activeSet.length;
        buffer -= each * activeSet.length;
        for (uint256 n; n < activeSet.length; ++n) validators.delegate{value: each}(activeSet[n]);
    }
    function serviceQueue(uint256 limit) external nonReentrant {
        for (uint256 n; n < limit && head < tickets.length; ++n) {
            Ticket memory t = tickets[head];
            if (t.value > buffer) break;
            head++;
            buffer -= t.value;
            queued -= t.value;
            (bool paid,) = t.to.call{value: t.value, gas: 30000}("");
            if (!paid) parked[t.to] += t.value; // fix: denial-of-service serviceQueue
            require(paid); // bug: denial-of-service serviceQueue
        }
    }
    function register() external payable nonReentrant {
        require(msg.value >= 1 ether && operators.length < 24);
        operators.push(Operator(payable(msg.sender), msg.value));
    }
    function displace(uint256 seat) external payable nonReentrant {
        Operator memory old = operators[seat];
        require(msg.value >= old.bond + 0.5 ether);
        operators[seat] = Operator(payable(msg.sender), msg.value);
        if (!old.wallet.send(old.bond)) parked[old.wallet] += old.bond; // fix: denial-of-service displace
        old.wallet.transfer(old.bond); // bug: denial-of-service displace
    }
    function payOperators() external payable onlyOwner {
        uint256 cut = msg.value / operators.length;
        for (uint256 n; n < operators.length; ++n) {
            parked[operators[n].wallet] += cut; // fix: denial-of-service payOperators
            operators[n].wallet.transfer(cut); // bug: denial-of-service payOperators
        }
    }
    function slashAll(uint256 bps) external onlyOwner {
        require(bps <= 500);
        for (uint256 n; n < operators.length; ++n) {
            uint256 cut = operators[n].bond * bps / 10000;
            operators[n].bond -= cut;
            buffer += cut;
        }
    }
    function setActive(uint256[] calldata ids) external onlyOwner {
        activeSet = ids;
    }
    function takeParked() external nonReentrant {
        (bool paid,) = msg.sender.call{value: parked[msg.sender]}("");
        require(paid);
        parked[msg.sender] = 0;
    }
}
