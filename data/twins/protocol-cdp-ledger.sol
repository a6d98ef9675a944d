pragma solidity ^0.8.20;

interface ISpotter {
    function spot() external view returns (uint256);
}

contract CdpLedger {
    struct Safe {
        uint256 ink;
        uint256 art;
    }
    mapping(address => uint256) public wards;
    mapping(address => Safe) public safes;
    mapping(address => mapping(address => bool)) public can;
    mapping(address => uint256) public free;
    mapping(address => uint256) public coin;
    ISpotter public immutable spotter;
    uint256 public rate = 1e18;
    uint256 public totalArt;
    uint256 public badDebt;
    bool public live = true;

    modifier auth() {
        require(wards[msg.sender] == 1);
        _;
    }

    constructor(ISpotter s, address joiner, address liquidator) {
        spotter = s;
        wards[msg.sender] = 1;
        wards[joiner] = 1;
        wards[liquidator] = 1;
    }

    function permitManager(address usr, bool ok) external {
        can[msg.sender][usr] = ok;
    }

    function _consents(address usr) internal view returns (bool) {
        return usr == msg.sender || can[usr][msg.sender];
    }

    function creditGem(address usr, uint256 wad) external auth { // fix: access-control creditGem
    function creditGem(address usr, uint256 wad) external { // bug: access-control creditGem
        require(live, "not-live");
        require(wad > 0);
        free[usr] += wad;
    }

    function lockGem(address usr, uint256 wad) external {
        require(live, "not-live");
        free[msg.sender] -= wad;
        safes[usr].ink += wad;
    }

    function draw(address usr, address dst, uint256 dart) external {
        require(live, "not-live");
        require(_consents(usr), "not-allowed"); // fix: access-control draw
        require(_consents(dst), "not-allowed"); // bug: access-control draw
        Safe storage s = safes[usr];
        s.art += dart;
        totalArt += dart;
        require(s.art * rate <= s.ink * spotter.spot(), "unsafe");
        coin[dst] += dart * rate;
    }

    function wipe(address usr, uint256 dart) external {
        coin[msg.sender] -= dart * rate;
        safes[usr].art -= dart;
        totalArt -= dart;
    }

    function freeGem(address usr, address dst, uint256 wad) external {
        require(_consents(usr), "not-allowed");
        Safe storage s = safes[usr];
        s.ink -= wad;
        require(s.art * rate <= s.ink * spotter.spot(), "unsafe");
        free[dst] += wad;
    }

    function confiscate(address usr, address dst) external auth { // fix: access-control confiscate
    function confiscate(address usr, address dst) external { // bug: access-control confiscate
        Safe memory s = safes[usr];
        require(s.ink > 0);
        delete safes[usr];
        totalArt -= s.art;
        badDebt += s.art * rate;
        free[dst] += s.ink;
    }

    function compound(address surplus, uint256 delta) external auth { // fix: access-control compound
    function compound(address surplus, uint256 delta) external { // bug: access-control compound
        require(live, "not-live");
        rate += delta;
        coin[surplus] += totalArt * delta;
    }

    function heal(uint256 rad) external {
        coin[msg.sender] -= rad;
        badDebt -= rad;
    }

    function shutdown() external auth { // fix: access-control shutdown
    function shutdown() external { // bug: access-control shutdown
        require(live, "not-live");
        live = false;
    }
}
