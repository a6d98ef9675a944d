pragma solidity ^0.8.20;

interface IERC20 {
    function balanceOf(address) external view returns (uint256);
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
    function approve(address, uint256) external returns (bool);
}
contract OutcomeMaker {
    struct Book { uint256[2] pool; uint8 winner; bool resolved; uint256 closes; }
    IERC20 public immutable usd;
    address public immutable oracle;
    Book[] internal books;
    mapping(uint256 => mapping(address => uint256[2])) public position;
    mapping(address => mapping(address => bool)) public approvedForAll;
    constructor(IERC20 u, address o) { usd = u; oracle = o; }
    function _live(uint256 id) private view returns (Book storage b) {
        b = books[id];
        require(block.timestamp < b.closes && !b.resolved, "closed");
    }
    function _bound(uint256 small, uint256 large) private pure { require(small <= large, "slippage"); }
    function create(uint256 funding, uint256 closes) external {
        books.push(Book([funding, funding], 0, false, closes));
        require(usd.transferFrom(msg.sender, address(this), funding));
    }
    function setApprovalForAll(address op, bool on) external { approvedForAll[msg.sender][op] = on; }
    function back(uint256 id, uint8 side, uint256 spend, uint256 minShares) external {
        Book storage b = _live(id);
        uint256 k = b.pool[0] * b.pool[1];
        b.pool[1 - side] += spend;
        uint256 remaining = k / b.pool[1 - side] + 1;
        uint256 shares = b.pool[side] + spend - remaining;
        _bound(minShares, shares); // fix: front-running back
        b.pool[side] = remaining;
        position[id][msg.sender][side] += shares;
        require(usd.transferFrom(msg.sender, address(this), spend));
    }
    function cashIn(uint256 id, uint8 side, uint256 want, uint256 maxShares) external {
        Book storage b = _live(id);
        uint256 k = b.pool[0] * b.pool[1];
        b.pool[1 - side] -= want;
        uint256 needed = k / b.pool[1 - side] + 1;
        uint256 shares = needed + want - b.pool[side];
        _bound(shares, maxShares); // fix: front-running cashIn
        b.pool[side] = needed;
        position[id][msg.sender][side] -= shares;
        require(usd.transfer(msg.sender, want));
    }
    function priceSettled(bytes32, bytes calldata ancillary, int256 answer) external {
        require(msg.sender == oracle, "oracle"); // fix: access-control priceSettled
        Book storage b = books[abi.decode(ancillary, (uint256))];
        require(!b.resolved && block.timestamp >= b.closes, "state");
        b.resolved = true;
        b.winner = answer > 0 ? 1 : 0;
    }
    function merge(uint256 id, address holder, uint256 n) external {
        require(holder == msg.sender || approvedForAll[holder][msg.sender], "operator"); // fix: access-control merge
        position[id][holder][0] -= n;
        position[id][holder][1] -= n;
        require(usd.transfer(msg.sender, n));
    }
    function redeem(uint256 id, address holder) external {
        require(books[id].resolved, "open");
        uint256 n = position[id][holder][books[id].winner];
        delete position[id][holder];
        require(usd.transfer(holder, n));
    }
}
