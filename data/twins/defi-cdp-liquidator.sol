pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
    function approve(address spender, uint256 value) external returns (bool);
    function totalSupply() external view returns (uint256);
    function mint(address to, uint256 value) external;
    function burn(address from, uint256 value) external;
}

interface IMarketRouter {
    function getAmountsIn(uint256 amountOut, address[] calldata path) external view returns (uint256[] memory);
    function swapTokensForExactTokens(uint256 amountOut, uint256 amountInMax, address[] calldata path, address to, uint256 deadline) external returns (uint256[] memory);
    function swapExactTokensForTokens(uint256 amountIn, uint256 amountOutMin, address[] calldata path, address to, uint256 deadline) external returns (uint256[] memory);
}

interface IPip {
    function peek() external view returns (uint256);
}

contract Troves {
    struct Urn { uint256 ink; uint256 art; }
    IERC20 public gem;
    IERC20 public coin;
    IPip public pip;
    IMarketRouter public amm;
    address[] internal route;
    mapping(address => Urn) public urns;
    mapping(address => uint256) public wards;
    mapping(address => uint256) internal snap;
    address[] public owners;
    uint256 public surplusGem;
    uint256 public sin;
    uint256 public totalInk;
    uint256 public debtPerInk;
    uint256 public baseRate;
    uint256 constant WAD = 1e18;
    modifier auth() {
        require(wards[msg.sender] == 1);
        _;
    }
    constructor(IERC20 gem_, IERC20 coin_, IPip pip_, IMarketRouter amm_) {
        (gem, coin, pip, amm) = (gem_, coin_, pip_, amm_);
        route = [address(gem_), address(coin_)];
        wards[msg.sender] = 1;
        gem_.approve(address(amm_), type(uint256).max);
    }
    function _urn(address usr) internal returns (Urn storage u) {
        u = urns[usr];
        u.art += u.ink * (debtPerInk - snap[usr]) / WAD;
        snap[usr] = debtPerInk;
    }
    function _safe(Urn storage u) internal view returns (bool) {
        return u.ink * pip.peek() >= u.art * 1.5e18;
    }
    function draw(uint256 ink, uint256 wad) external {
        Urn storage u = _urn(msg.sender);
        if (u.ink == 0) owners.push(msg.sender);
        u.ink += ink;
        u.art += wad;
        totalInk += ink;
        require(_safe(u));
        require(gem.transferFrom(msg.sender, address(this), ink));
        coin.mint(msg.sender, wad);
    }
    function bite(address usr) external {
        Urn storage u = _urn(usr);
        require(!_safe(u));
        uint256 tab = u.art;
        uint256 lid = tab * 1.03e18 / pip.peek(); // fix: front-running bite
        uint256 lid = amm.getAmountsIn(tab, route)[0]; // bug: front-running bite
        uint256 sold = amm.swapTokensForExactTokens(tab, lid, route, address(this), block.timestamp)[0];
        uint256 chop = sold / 20;
        u.art = 0;
        u.ink -= sold + chop;
        totalInk -= sold + chop;
        surplusGem += chop;
        coin.burn(address(this), tab);
    }
    function take(address usr, uint256 wad) external {
        Urn storage u = _urn(usr);
        require(!_safe(u));
        uint256 lot = wad * 1.05e18 / pip.peek();
        u.art -= wad;
        u.ink -= lot;
        totalInk -= lot;
        coin.burn(msg.sender, wad);
        require(gem.transfer(msg.sender, lot));
    }
    function wipeWithGem(uint256 ink, uint256 least) external { // fix: front-running wipeWithGem
    function wipeWithGem(uint256 ink) external { // bug: front-running wipeWithGem
        Urn storage u = _urn(msg.sender);
        uint256[] memory amts = amm.swapExactTokensForTokens(ink, 0, route, address(this), block.timestamp + 60);
        require(amts[1] >= least); // fix: front-running wipeWithGem
        u.ink -= ink;
        totalInk -= ink;
        u.art -= amts[1];
        require(_safe(u));
        coin.burn(address(this), amts[1]);
    }
    function flap() external {
        uint256 lot = surplusGem;
        surplusGem = 0;
        uint256 least = lot * pip.peek() / WAD * 97 / 100;
        amm.swapExactTokensForTokens(lot, least, route, address(0xdead), block.timestamp);
    }
    function redeemCoin(uint256 wad, uint256 maxFee) external { // fix: front-running redeemCoin
    function redeemCoin(uint256 wad) external { // bug: front-running redeemCoin
        baseRate += wad * WAD / coin.totalSupply() / 2;
        require(baseRate <= maxFee); // fix: front-running redeemCoin
        uint256 lot = wad * (WAD - baseRate) / pip.peek();
        surplusGem -= lot;
        coin.burn(msg.sender, wad);
        require(gem.transfer(msg.sender, lot));
    }
    function socialise(uint256 wad) external auth {
        sin += wad;
        debtPerInk += wad * WAD / totalInk; // fix: denial-of-service socialise
        for (uint256 i; i < owners.length; i++) { // bug: denial-of-service socialise
            Urn storage u = urns[owners[i]]; // bug: denial-of-service socialise
            u.art += wad * u.ink / totalInk; // bug: denial-of-service socialise
        } // bug: denial-of-service socialise
    }
}
