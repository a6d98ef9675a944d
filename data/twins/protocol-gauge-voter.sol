pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
}

interface IVe {
    function ownerOf(uint256 id) external view returns (address);
    function power(uint256 id) external view returns (uint256);
}

interface IGauge {
    function queueEmission(uint256 amount) external;
}

contract GaugeVoter {
    error NotGovernor();
    error NotHolder();
    error GaugeDead();
    IVe public immutable ve;
    IERC20 public immutable emission;
    address public immutable minter;
    address public governor = msg.sender;
    uint256 public totalWeight;
    uint256 public index;
    mapping(address => bool) public alive;
    mapping(address => uint256) public weights;
    mapping(address => uint256) public supplyIndex;
    mapping(address => uint256) public claimable;
    mapping(uint256 => address) public choice;
    mapping(uint256 => uint256) public used;

    constructor(IVe _ve, IERC20 _emission, address _minter) {
        ve = _ve;
        emission = _emission;
        minter = _minter;
    }

    function _updateFor(address _gauge) internal {
        if (alive[_gauge]) claimable[_gauge] += weights[_gauge] * (index - supplyIndex[_gauge]) / 1e18;
        supplyIndex[_gauge] = index;
    }

    function _recount(uint256 _id, address _gauge, uint256 _power) internal {
        address old = choice[_id];
        _updateFor(old);
        _updateFor(_gauge);
        weights[old] -= used[_id];
        weights[_gauge] += _power;
        totalWeight = totalWeight - used[_id] + _power;
        used[_id] = _power;
        choice[_id] = _gauge;
    }

    function vote(uint256 _id, address _gauge) external {
        if (ve.ownerOf(_id) != msg.sender) revert NotHolder();
        if (!alive[_gauge]) revert GaugeDead();
        _recount(_id, _gauge, ve.power(_id));
    }

    function poke(uint256 _id) external {
        require(used[_id] > 0);
        _recount(_id, choice[_id], ve.power(_id));
    }

    function reset(uint256 _id) external {
        if (ve.ownerOf(_id) != msg.sender) revert NotHolder(); // fix: access-control reset
        require(used[_id] > 0);
        _recount(_id, address(0), 0);
    }

    function admitGauge(address _gauge) external {
        if (msg.sender != governor) revert NotGovernor(); // fix: access-control admitGauge
        require(!alive[_gauge] && _gauge.code.length > 0);
        supplyIndex[_gauge] = index;
        alive[_gauge] = true;
    }

    function killGauge(address _gauge) external {
        if (msg.sender != governor) revert NotGovernor(); // fix: access-control killGauge
        if (!alive[_gauge]) revert GaugeDead();
        _updateFor(_gauge);
        uint256 pending = claimable[_gauge];
        alive[_gauge] = false;
        claimable[_gauge] = 0;
        if (pending > 0) require(emission.transfer(minter, pending));
    }

    function onWeeklyMint(uint256 _amount) external {
        require(msg.sender == minter); // fix: access-control onWeeklyMint
        require(totalWeight > 0);
        uint256 ratio = _amount * 1e18 / totalWeight;
        if (ratio > 0) index += ratio;
    }

    function distribute(address[] calldata _gauges) external {
        for (uint256 x; x < _gauges.length; x++) {
            address g = _gauges[x];
            _updateFor(g);
            uint256 due = claimable[g];
            if (due == 0) continue;
            claimable[g] = 0;
            require(emission.approve(g, due));
            IGauge(g).queueEmission(due);
        }
    }
}
