pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

interface INote {
    function ownerOf(uint256 id) external view returns (address);
    function getApproved(uint256 id) external view returns (address);
    function issue(address to) external returns (uint256);
    function destroy(uint256 id) external;
}
contract FixedTermVault {
    struct Term { uint128 principal; uint64 maturity; uint64 rateBps; }
    IERC20 public immutable asset;
    INote public immutable note;
    address public immutable predecessor;
    address public immutable treasury;
    uint256 public liabilities;
    mapping(uint256 => Term) public terms;
    modifier holderOf(uint256 id) {
        require(note.ownerOf(id) == msg.sender || note.getApproved(id) == msg.sender, "not holder");
        _;
    }
    constructor(IERC20 a, INote n, address p) { asset = a; note = n; predecessor = p; treasury = msg.sender; }
    function subscribe(uint128 n, address to) external returns (uint256) {
        require(asset.transferFrom(msg.sender, address(this), n));
        return _open(to, n, uint64(block.timestamp + 90 days));
    }
    function acceptMigration(address to, uint128 n, uint64 maturity) external returns (uint256) {
        require(msg.sender == predecessor, "predecessor"); // fix: access-control acceptMigration
        return _open(to, n, maturity);
    }
    function split(uint256 id, uint128 part, address to)
        external
        holderOf(id) // fix: access-control split
        returns (uint256 child)
    {
        Term storage t = terms[id];
        t.principal -= part;
        child = note.issue(to);
        terms[child] = Term(part, t.maturity, t.rateBps);
    }
    function exitEarly(uint256 id, uint256 n) external holderOf(id) {
        Term storage t = terms[id];
        require(n <= t.principal, "principal"); // fix: arithmetic exitEarly
        t.principal -= uint128(n);
        liabilities -= uint128(n);
        require(asset.transfer(msg.sender, n * 97 / 100));
    }
    function rollOver(uint256 id)
        external
        holderOf(id) // fix: access-control rollOver
    {
        Term storage t = terms[id];
        require(block.timestamp >= t.maturity, "early");
        uint128 interest = t.principal * t.rateBps / 10000;
        t.principal += interest;
        liabilities += interest;
        t.maturity = uint64(block.timestamp + 90 days);
    }
    function mature(uint256 id) external {
        Term memory t = terms[id];
        require(block.timestamp >= t.maturity, "early");
        address holder = note.ownerOf(id);
        delete terms[id];
        liabilities -= t.principal;
        note.destroy(id);
        require(asset.transfer(holder, uint256(t.principal) * (10000 + t.rateBps) / 10000));
    }
    function _open(address to, uint128 n, uint64 maturity) private returns (uint256 id) {
        liabilities += n;
        id = note.issue(to);
        terms[id] = Term(n, maturity, 150);
    }
}
