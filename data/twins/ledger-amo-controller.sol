pragma solidity ^0.8.20;

interface IERC20 {
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

interface IAmo {
    function recall(uint256 wad, address to) external;
    function holdings() external view returns (uint256);
}

contract AmoController {
    mapping(address => uint256) public wards;
    mapping(address => uint256) public minted;
    mapping(address => uint256) public line;
    IERC20 public immutable stable;
    address public immutable surplus;

    constructor(IERC20 initialStable, address initialSurplus) {
        stable = initialStable;
        surplus = initialSurplus;
        wards[msg.sender] = 1;
    }

    modifier auth() {
        require(wards[msg.sender] == 1);
        _;
    }

    modifier known(address amo) {
        require(line[amo] > 0);
        _;
    }

    function hope(address amo, uint256 cap) external auth { // fix: access-control hope
    function hope(address amo, uint256 cap) external { // bug: access-control hope
        line[amo] = cap;
    }

    function expand(address amo, uint256 wad) external known(amo) {
        require(msg.sender == amo); // fix: access-control expand
        require(minted[amo] + wad <= line[amo]);
        minted[amo] += wad;
        stable.mint(msg.sender, wad);
    }

    function yank(address amo, uint256 wad, address dst) external auth known(amo) { // fix: access-control yank
    function yank(address amo, uint256 wad, address dst) external known(amo) { // bug: access-control yank
        minted[amo] -= wad;
        IAmo(amo).recall(wad, dst);
    }

    function suck(address dst, uint256 wad) external auth { // fix: access-control suck
    function suck(address dst, uint256 wad) external { // bug: access-control suck
        minted[surplus] += wad;
        stable.mint(dst, wad);
    }

    function nope(address usr) external {
        require(wards[msg.sender] == 1); // fix: access-control nope
        require(wards[usr] == 1); // bug: access-control nope
        wards[usr] = 0;
    }

    function heal(address amo, uint256 wad) external {
        minted[amo] -= wad;
        stable.burn(msg.sender, wad);
    }

    function skim(address amo) external known(amo) {
        uint256 have = IAmo(amo).holdings();
        require(have > minted[amo]);
        IAmo(amo).recall(have - minted[amo], surplus);
    }

    function rely(address usr) external auth {
        wards[usr] = 1;
    }
}
