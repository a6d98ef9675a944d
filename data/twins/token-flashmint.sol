pragma solidity ^0.8.20;

interface IBorrower { function onFlashLoan(address, uint256, uint256, bytes calldata) external returns (bytes32); }

contract CreditCoin {
    struct Facility { uint128 cap; uint128 used; }
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    mapping(address => Facility) public facilities;
    mapping(address => bool) public wards;
    uint256 public totalSupply;

    constructor() { wards[msg.sender] = true; }
    modifier auth() { require(wards[msg.sender], "auth"); _; }
    function _mint(address to, uint256 wad) internal { totalSupply += wad; balanceOf[to] += wad; }
    function _burn(address from, uint256 wad) internal { balanceOf[from] -= wad; totalSupply -= wad; }
    function approve(address guy, uint256 wad) external returns (bool) {
        allowance[msg.sender][guy] = wad;
        return true;
    }
    function transferFrom(address src, address dst, uint256 wad) external returns (bool) {
        if (src != msg.sender) allowance[src][msg.sender] -= wad;
        balanceOf[src] -= wad;
        unchecked { balanceOf[dst] += wad; }
        return true;
    }
    function openFacility(address who, uint128 cap)
        external
        auth // fix: access-control openFacility
    {
        Facility storage f = facilities[who];
        require(cap >= f.used, "below use");
        f.cap = cap;
    }
    function draw(address to, uint256 wad) external {
        Facility storage f = facilities[msg.sender];
        require(wad <= type(uint128).max, "wad"); // fix: arithmetic draw
        f.used += uint128(wad);
        require(f.used <= f.cap, "cap");
        _mint(to, wad);
    }
    function repay(address facility, uint128 wad) external {
        _burn(msg.sender, wad);
        facilities[facility].used -= wad;
    }
    function repayWith(address payer, uint128 wad) external {
        allowance[payer][msg.sender] -= wad; // fix: access-control repayWith
        Facility storage f = facilities[msg.sender];
        f.used = wad > f.used ? 0 : f.used - wad;
        _burn(payer, wad);
    }
    function flashMint(IBorrower to, uint256 wad, bytes calldata data) external {
        require(wad <= 1e26, "limit");
        uint256 fee = wad / 2000;
        _mint(address(to), wad);
        require(to.onFlashLoan(msg.sender, wad, fee, data) == keccak256("flash"), "callback");
        allowance[address(to)][address(this)] -= wad + fee;
        _burn(address(to), wad + fee);
    }
    function rotateWard(address out, address next) external {
        require(wards[msg.sender] && wards[out], "auth"); // fix: access-control rotateWard
        require(wards[out], "auth"); // bug: access-control rotateWard
        wards[out] = false;
        wards[next] = true;
    }
}
