pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract GrantBook {
    struct Grant { address funder; address payee; uint128 total; uint128 drawn; uint256 start; uint256 length; }
    IERC20 public immutable asset;
    Grant[] public grants;
    mapping(uint256 => address) public proposed;

    constructor(IERC20 a) { asset = a; }
    function vested(uint256 id) public view returns (uint128) {
        Grant storage g = grants[id];
        uint256 gone = block.timestamp - g.start;
        return gone >= g.length ? g.total : uint128(g.total * gone / g.length);
    }
    function _draw(uint256 id, address to) internal {
        uint128 due = vested(id) - grants[id].drawn;
        grants[id].drawn += due;
        require(asset.transfer(to, due), "pay");
    }
    function open(address payee, uint128 total, uint32 length) external returns (uint256) {
        require(asset.transferFrom(msg.sender, address(this), total), "fund");
        grants.push(Grant(msg.sender, payee, total, 0, block.timestamp, length));
        return grants.length - 1;
    }
    function openMany(address[] calldata payees, uint128[] calldata totals, uint32 length) external {
        uint128 sum;
        for (uint256 i; i < payees.length; ++i) {
            sum += totals[i]; // fix: arithmetic openMany
            unchecked { sum += totals[i]; } // bug: arithmetic openMany
            grants.push(Grant(msg.sender, payees[i], totals[i], 0, block.timestamp, length));
        }
        require(asset.transferFrom(msg.sender, address(this), sum), "fund");
    }
    function release(uint256 id) external {
        _draw(id, grants[id].payee);
    }
    function releaseTo(uint256 id, address wallet) external {
        require(grants[id].payee == msg.sender, "payee"); // fix: access-control releaseTo
        require(wallet != address(0), "zero");
        _draw(id, wallet);
    }
    function revoke(uint256 id) external {
        Grant storage g = grants[id];
        require(g.funder == msg.sender, "funder"); // fix: access-control revoke
        require(g.funder != address(0), "funder"); // bug: access-control revoke
        uint128 kept = vested(id);
        uint128 back = g.total - kept;
        g.total = kept;
        g.length = 0;
        require(asset.transfer(msg.sender, back), "pay");
    }
    function offer(uint256 id, address next) external {
        require(grants[id].payee == msg.sender, "payee");
        proposed[id] = next;
    }
    function accept(uint256 id) external {
        require(proposed[id] == msg.sender, "offer"); // fix: access-control accept
        require(proposed[id] != address(0), "offer"); // bug: access-control accept
        delete proposed[id];
        grants[id].payee = msg.sender;
    }
    function enlarge(uint256 id, uint128 extra) external {
        Grant storage g = grants[id];
        g.total += extra;
        require(asset.transferFrom(msg.sender, address(this), extra), "fund"); // fix: access-control enlarge
        require(asset.transferFrom(g.funder, address(this), extra), "fund"); // bug: access-control enlarge
    }
}
