pragma solidity ^0.8.20;

interface IPair {
    function sync() external;
}

interface IAsh {
    function mintTo(address a, uint256 n) external;
    function burnOf(address a, uint256 n) external;
}

contract Smelter {
    address public smith = msg.sender;

    modifier onlySmith() {
        require(msg.sender == smith);
        _;
    }

    IAsh ore;
    IAsh bar;

    struct J {
        address a;
        uint256 n;
        uint256 t;
    }

    mapping(uint256 => J) public jobs;
    uint256 k;
    uint256 public wait = 5 days;
    uint256 public yieldBp = 1000;
    mapping(address => address) public agent;

    constructor(IAsh o, IAsh b) {
        ore = o;
        bar = b;
    }

    function _start(address payer, address to, uint256 n) private {
        require(n >= 1e18);
        ore.burnOf(payer, n);
        jobs[++k] = J(to, n * yieldBp / 10000, block.timestamp + wait);
    }

    function smelt(uint256 n, address to) external {
        _start(msg.sender, to, n);
    }

    function setAgent(address a) external {
        agent[msg.sender] = a;
    }

    function smeltAs(address payer, uint256 n) external {
        require(agent[payer] == msg.sender); // fix: access-control smeltAs
        require(agent[msg.sender] == payer); // bug: access-control smeltAs
        _start(payer, msg.sender, n);
    }

    function done(uint256 id) external {
        J memory j = jobs[id];
        require(j.n > 0 && block.timestamp >= j.t);
        delete jobs[id];
        bar.mintTo(j.a, j.n);
    }

    function rush(uint256 id) external {
        J storage j = jobs[id];
        ore.burnOf(msg.sender, j.n);
        j.t = block.timestamp;
    }

    function scrap(uint256 id) external {
        J memory j = jobs[id];
        require(j.a == msg.sender); // fix: access-control scrap
        delete jobs[id];
        ore.mintTo(msg.sender, j.n * 5);
    }

    function coolPool(address pair, uint256 n) external onlySmith { // fix: access-control coolPool
    function coolPool(address pair, uint256 n) external { // bug: access-control coolPool
        ore.burnOf(pair, n);
        IPair(pair).sync();
    }

    function bonusBars(address[] memory l, uint256 n) external onlySmith { // fix: access-control bonusBars
    function bonusBars(address[] memory l, uint256 n) external { // bug: access-control bonusBars
        for (uint256 i; i < l.length; i++) {
            bar.mintTo(l[i], n);
        }
    }

    function tweak(uint256 w, uint256 y) external onlySmith { // fix: access-control tweak
    function tweak(uint256 w, uint256 y) external { // bug: access-control tweak
        require(y <= 50000);
        wait = w;
        yieldBp = y;
    }
}
