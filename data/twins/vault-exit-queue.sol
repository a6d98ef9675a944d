pragma solidity ^0.8.20;

interface IERC20 {
}

interface IShares {
    function burnFrom(address who, uint256 n) external;
    function toAssets(uint256 n) external view returns (uint256);
}
contract ExitQueue {
    struct Ticket { address owner; uint96 amount; bool ready; }
    IShares public immutable token;
    address public immutable operator;
    address public immutable legacyQueue;
    Ticket[] public tickets;
    uint256 public cursor;
    uint256 public reserved;
    mapping(address => mapping(address => bool)) public isOperator;
    event Queued(uint256 id, address owner, uint256 amount);
    constructor(IShares t, address old) { token = t; operator = msg.sender; legacyQueue = old; }
    receive() external payable {}
    function setOperator(address who, bool yes) external { isOperator[msg.sender][who] = yes; }
    function requestRedeem(uint256 n, address controller, address owner) external returns (uint256) {
        require(owner == msg.sender || isOperator[owner][msg.sender], "owner"); // fix: access-control requestRedeem
        require(controller == msg.sender || isOperator[controller][msg.sender], "owner"); // bug: access-control requestRedeem
        uint256 assets = token.toAssets(n);
        token.burnFrom(owner, n);
        return _enqueue(controller, assets);
    }
    function importTickets(address[] calldata owners, uint256[] calldata amounts) external {
        require(msg.sender == legacyQueue, "legacy"); // fix: access-control importTickets
        for (uint256 i = 0; i < owners.length; i++) {
            _enqueue(owners[i], amounts[i]);
        }
    }
    function finalize() external {
        uint256 end = tickets.length;
        if (end > cursor + 100) end = cursor + 100; // fix: denial-of-service finalize
        uint256 total = reserved;
        for (uint256 i = cursor; i < end; i++) {
            tickets[i].ready = true;
            total += tickets[i].amount;
        }
        require(total <= address(this).balance, "liquidity");
        reserved = total;
        cursor = end;
    }
    function claim(uint256 id) external {
        Ticket memory t = tickets[id];
        require(t.ready, "pending");
        delete tickets[id];
        reserved -= t.amount;
        (bool ok,) = t.owner.call{value: t.amount}("");
        require(ok, "send");
    }
    function reassign(uint256 id, address to) external {
        Ticket storage t = tickets[id];
        require(t.owner == msg.sender, "owner"); // fix: access-control reassign
        require(to != address(0) && t.amount > 0, "ticket");
        t.owner = to;
        emit Queued(id, to, t.amount);
    }
    function restake(address staking) external {
        require(msg.sender == operator, "operator");
        (bool ok,) = staking.call{value: address(this).balance - reserved}("");
        require(ok, "stake");
    }
    function _enqueue(address owner, uint256 assets) internal returns (uint256 id) {
        require(assets <= type(uint96).max, "size");
        id = tickets.length;
        tickets.push(Ticket(owner, uint96(assets), false));
        emit Queued(id, owner, assets);
    }
}
