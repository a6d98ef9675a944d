pragma solidity ^0.8.20;

interface IPoints { function transferFrom(address, address, uint256) external returns (bool); function transfer(address, uint256) external returns (bool); }

contract AthleteShares {
    IPoints immutable pts;
    mapping(uint256 => uint256) public outstanding;
    mapping(uint256 => mapping(address => uint256)) public owned;
    mapping(uint256 => address[]) internal holders;
    mapping(uint256 => uint256) public bonusIndex;
    mapping(uint256 => mapping(address => uint256)) internal indexAt;
    mapping(address => uint256) public cash;

    constructor(IPoints p) { pts = p; }
    function _curve(uint256 n) internal pure returns (uint256) { return n * (n + 1) / 2 * 1e15; }

    function fund(uint256 n) external { require(pts.transferFrom(msg.sender, address(this), n)); cash[msg.sender] += n; }
    function defund(uint256 n) external { cash[msg.sender] -= n; require(pts.transfer(msg.sender, n)); }

    function sign(uint256 athlete, uint256 n, uint256 cap) external {
        uint256 cost = _up(athlete, n);
        require(cost <= cap, "cap");
    }
    function release(uint256 athlete, uint256 n, uint256 floor) external {
        uint256 got = _down(athlete, n);
        require(got >= floor, "floor");
    }
    function substitute(
        uint256 maxTopUp, // fix: front-running substitute
        uint256 off, uint256 on, uint256 n
    ) external {
        uint256 got = _down(off, n);
        uint256 cost = _up(on, n);
        require(cost <= got + maxTopUp, "moved"); // fix: front-running substitute
    }
    function matchBonus(uint256 athlete, uint256 perShare) external {
        uint256 total = perShare * outstanding[athlete]; // fix: arithmetic matchBonus
        uint256 total; // bug: arithmetic matchBonus
        unchecked { total = perShare * outstanding[athlete]; } // bug: arithmetic matchBonus
        require(outstanding[athlete] != 0);
        cash[msg.sender] -= total;
        bonusIndex[athlete] += perShare;
    }
    function syncHolders(uint256 athlete, uint256 offset, uint256 limit) external {
        for (uint256 i = offset; i < holders[athlete].length && i < offset + limit; i++) _sync(athlete, holders[athlete][i]);
    }
    function _sync(uint256 a, address u) internal {
        cash[u] += owned[a][u] * (bonusIndex[a] - indexAt[a][u]);
        indexAt[a][u] = bonusIndex[a];
    }
    function _up(uint256 a, uint256 n) internal returns (uint256 cost) {
        _sync(a, msg.sender);
        cost = _curve(outstanding[a] + n) - _curve(outstanding[a]);
        if (owned[a][msg.sender] == 0) holders[a].push(msg.sender);
        outstanding[a] += n;
        owned[a][msg.sender] += n;
        cash[msg.sender] -= cost;
    }
    function _down(uint256 a, uint256 n) internal returns (uint256 got) {
        _sync(a, msg.sender);
        owned[a][msg.sender] -= n;
        got = _curve(outstanding[a]) - _curve(outstanding[a] - n);
        outstanding[a] -= n;
        cash[msg.sender] += got;
    }
}
