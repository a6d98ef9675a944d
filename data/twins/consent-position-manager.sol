pragma solidity ^0.8.20;

interface IERC20 {
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface IRangePool {
    function growth(int24 lower, int24 upper) external view returns (uint256);
    function deposit(int24 lower, int24 upper, uint256 amount) external returns (uint256 units);
    function remove(int24 lower, int24 upper, uint256 units) external returns (uint256 amount);
    function pay(address to, uint256 amount) external;
}

contract RangePositions {
    struct Position { int24 lower; int24 upper; uint256 units; uint256 growthLast; uint256 owed; }
    struct DecreaseParams { uint256 tokenId; uint256 units; uint256 amountMin; address recipient; }
    IRangePool public immutable pool;
    IERC20 public immutable token;
    uint256 private _nextId = 1;
    mapping(uint256 => Position) private _positions;
    mapping(uint256 => address) public ownerOf;
    mapping(uint256 => address) public getApproved;

    modifier isAuthorizedForToken(uint256 tokenId) {
        require(_isApprovedOrOwner(msg.sender, tokenId));
        _;
    }

    constructor(IRangePool pool_, IERC20 token_) {
        pool = pool_;
        token = token_;
    }

    function create(int24 lower, int24 upper, address recipient) external returns (uint256 tokenId) {
        tokenId = _nextId++;
        ownerOf[tokenId] = recipient;
        _positions[tokenId] = Position(lower, upper, 0, pool.growth(lower, upper), 0);
    }

    function increase(uint256 tokenId, uint256 amount, uint256 minUnits) external {
        Position storage p = _checkpoint(tokenId);
        require(token.transferFrom(msg.sender, address(pool), amount));
        uint256 units = pool.deposit(p.lower, p.upper, amount);
        require(units >= minUnits);
        p.units += units;
    }

    function decrease(DecreaseParams calldata params) external isAuthorizedForToken(params.tokenId) { // fix: access-control decrease
    function decrease(DecreaseParams calldata params) external { // bug: access-control decrease
        Position storage p = _checkpoint(params.tokenId);
        p.units -= params.units;
        uint256 amount = pool.remove(p.lower, p.upper, params.units);
        require(amount >= params.amountMin);
        pool.pay(params.recipient, amount);
    }

    function collect(uint256 tokenId, address recipient) external {
        require(_isApprovedOrOwner(msg.sender, tokenId)); // fix: access-control collect
        require(_isApprovedOrOwner(ownerOf[tokenId], tokenId)); // bug: access-control collect
        Position storage p = _checkpoint(tokenId);
        uint256 amount = p.owed;
        p.owed = 0;
        pool.pay(recipient, amount);
    }

    function collectToOwner(uint256 tokenId) external {
        Position storage p = _checkpoint(tokenId);
        uint256 amount = p.owed;
        p.owed = 0;
        pool.pay(ownerOf[tokenId], amount);
    }

    function merge(uint256 fromId, uint256 toId) external isAuthorizedForToken(fromId) { // fix: access-control merge
    function merge(uint256 fromId, uint256 toId) external isAuthorizedForToken(toId) { // bug: access-control merge
        require(fromId != toId);
        Position storage a = _checkpoint(fromId);
        Position storage b = _checkpoint(toId);
        require(a.lower == b.lower && a.upper == b.upper);
        b.units += a.units;
        b.owed += a.owed;
        delete _positions[fromId];
    }

    function approve(address to, uint256 tokenId) external {
        address holder = ownerOf[tokenId];
        require(to != holder);
        require(msg.sender == holder); // fix: access-control approve
        getApproved[tokenId] = to;
    }

    function transferFrom(address from, address to, uint256 tokenId) external {
        require(ownerOf[tokenId] == from && to != address(0));
        require(_isApprovedOrOwner(msg.sender, tokenId)); // fix: access-control transferFrom
        require(_isApprovedOrOwner(from, tokenId)); // bug: access-control transferFrom
        delete getApproved[tokenId];
        ownerOf[tokenId] = to;
    }

    function poke(uint256 tokenId) external {
        _checkpoint(tokenId);
    }

    function _isApprovedOrOwner(address who, uint256 tokenId) internal view returns (bool) {
        return who == ownerOf[tokenId] || who == getApproved[tokenId];
    }

    function _checkpoint(uint256 tokenId) internal returns (Position storage p) {
        require(ownerOf[tokenId] != address(0));
        p = _positions[tokenId];
        uint256 g = pool.growth(p.lower, p.upper);
        p.owed += (g - p.growthLast) * p.units / 1e27;
        p.growthLast = g;
    }
}
