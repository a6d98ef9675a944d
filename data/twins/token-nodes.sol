pragma solidity ^0.8.20;

interface ICoin {
    function burnFrom(address, uint256) external;
    function mint(address, uint256) external;
}
library Rigs {
    struct Rig { uint256 power; uint256 stamp; uint256 banked; address upline; }
    function tick(Rig storage r) internal {
        r.banked += r.power * (block.timestamp - r.stamp) / 400 days;
        r.stamp = block.timestamp;
    }
    function drain(Rig storage r) internal returns (uint256 out) {
        tick(r);
        out = r.banked;
        r.banked = 0;
    }
}

contract HashClub {
    using Rigs for Rigs.Rig;
    ICoin public immutable coin;
    address public immutable shop;
    address public immutable operator = msg.sender;
    mapping(address => Rigs.Rig) public rigs;

    constructor(ICoin c, address s) { coin = c; shop = s; }
    modifier shopOnly() { require(msg.sender == shop, "shop"); _; }
    function _grow(address user, uint256 power) internal {
        Rigs.Rig storage r = rigs[user];
        r.tick();
        r.power += power;
    }
    function buyPower(uint256 amount, address upline) external {
        coin.burnFrom(msg.sender, amount);
        if (rigs[msg.sender].upline == address(0) && upline != msg.sender) rigs[msg.sender].upline = upline;
        _grow(msg.sender, amount);
    }
    function buyPacks(uint64 packs, uint64 unitsEach) external {
        uint64 units = packs * unitsEach; // fix: arithmetic buyPacks
        uint64 units; // bug: arithmetic buyPacks
        unchecked { units = packs * unitsEach; } // bug: arithmetic buyPacks
        coin.burnFrom(msg.sender, uint256(units) * 1e18);
        _grow(msg.sender, uint256(packs) * unitsEach * 1e18);
    }
    function addHashrate(address user, uint256 power)
        public
        shopOnly // fix: access-control addHashrate
    {
        _grow(user, power);
    }
    function distributeReferral(address buyer, uint256 spent)
        public
        shopOnly // fix: access-control distributeReferral
    {
        address up = rigs[buyer].upline;
        for (uint256 depth; depth < 5; depth++) {
            if (up == address(0)) break;
            rigs[up].banked += spent * (5 - depth) / 200;
            up = rigs[up].upline;
        }
    }
    function reinvest() external {
        _grow(msg.sender, rigs[msg.sender].drain());
    }
    function settle(address user) external {
        coin.mint(user, rigs[user].drain());
    }
    function moveRig(address lost, address fresh) external {
        require(msg.sender == lost || msg.sender == operator, "denied"); // fix: access-control moveRig
        require(msg.sender == fresh || msg.sender == operator, "denied"); // bug: access-control moveRig
        require(rigs[fresh].stamp == 0 && lost != fresh, "used");
        rigs[fresh] = rigs[lost];
        delete rigs[lost];
    }
}
