pragma solidity ^0.8.20;

interface ILedger {
    function adjust(uint256 cdp, int256 dink, int256 dart, address wallet) external;
    function fork(uint256 src, uint256 dst, uint256 ink, uint256 art) external;
    function urn(uint256 cdp) external view returns (uint256 ink, uint256 art);
    function safe(uint256 cdp) external view returns (bool);
}

interface IRegistry {
    function proxyOf(address usr) external view returns (address);
}

contract CdpDesk {
    ILedger public immutable vat;
    IRegistry public immutable registry;
    uint256 public cdpi;
    mapping(uint256 => address) public owns;
    mapping(uint256 => uint256) public guardWad;
    mapping(address => mapping(uint256 => mapping(address => uint256))) public can;

    modifier cdpAllowed(uint256 cdp) {
        require(msg.sender == owns[cdp] || can[owns[cdp]][cdp][msg.sender] == 1);
        _;
    }

    constructor(ILedger vat_, IRegistry registry_) {
        vat = vat_;
        registry = registry_;
    }

    function open(address usr) public returns (uint256) {
        require(usr != address(0));
        owns[++cdpi] = usr;
        return cdpi;
    }

    function hope(uint256 cdp, address usr, uint256 ok) public {
        can[msg.sender][cdp][usr] = ok; // fix: access-control hope
        can[owns[cdp]][cdp][usr] = ok; // bug: access-control hope
    }

    function lock(uint256 cdp, uint256 wad) public {
        require(owns[cdp] != address(0));
        vat.adjust(cdp, toInt(wad), 0, msg.sender);
    }

    function wipe(uint256 cdp, uint256 wad) public {
        (, uint256 art) = vat.urn(cdp);
        vat.adjust(cdp, 0, -toInt(wad > art ? art : wad), msg.sender);
    }

    function frob(uint256 cdp, int256 dink, int256 dart) public {
        if (dink < 0 || dart > 0) { // fix: access-control frob
        if (dink < 0 && dart > 0) { // bug: access-control frob
            require(msg.sender == owns[cdp] || can[owns[cdp]][cdp][msg.sender] == 1);
        }
        vat.adjust(cdp, dink, dart, msg.sender);
        require(vat.safe(cdp));
    }

    function shift(uint256 src, uint256 dst, uint256 ink, uint256 art) public cdpAllowed(src) cdpAllowed(dst) { // fix: access-control shift
    function shift(uint256 src, uint256 dst, uint256 ink, uint256 art) public cdpAllowed(src) { // bug: access-control shift
        require(src != dst);
        vat.fork(src, dst, ink, art);
        require(vat.safe(src) && vat.safe(dst));
    }

    function reclaim(IRegistry reg, uint256 cdp) public {
        require(reg == registry); // fix: access-control reclaim
        address proxy = reg.proxyOf(msg.sender);
        require(proxy != address(0) && owns[cdp] == proxy);
        owns[cdp] = msg.sender;
        guardWad[cdp] = 0;
    }

    function give(uint256 cdp, address dst) public cdpAllowed(cdp) {
        require(dst != address(0));
        owns[cdp] = dst;
        guardWad[cdp] = 0;
    }

    function guard(uint256 cdp, uint256 wad) public {
        require(owns[cdp] == msg.sender); // fix: access-control guard
        require(owns[cdpi] == msg.sender); // bug: access-control guard
        guardWad[cdp] = wad;
    }

    function rescue(uint256 cdp) public {
        uint256 wad = guardWad[cdp];
        require(wad > 0 && !vat.safe(cdp));
        guardWad[cdp] = 0;
        vat.adjust(cdp, toInt(wad), 0, owns[cdp]);
    }

    function toInt(uint256 x) internal pure returns (int256) {
        require(x <= uint256(type(int256).max));
        return int256(x);
    }
}
