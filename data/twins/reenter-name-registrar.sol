pragma solidity ^0.8.20;

interface IResolver {
    function cleared(bytes32 node) external;
    function supportsInterface(bytes4) external view returns (bool);
}

contract Registrar {
    error Taken();
    error Unauthorized();
    error Transfer();
    struct Record { address holder; IResolver resolver; uint256 deed; uint256 expires; }
    struct Offer { uint256 amount; uint256 until; }
    uint256 public constant YEARLY = 0.005 ether;
    address public immutable dao = msg.sender;
    mapping(bytes32 => Record) public records;
    mapping(bytes32 => mapping(address => Offer)) public offers;
    mapping(address => uint256) public referralOf;
    uint256 public revenue;
    uint256 public renewals;
    mapping(bytes32 => uint256) public committedAt;

    function commit(bytes32 digest) external {
        if (committedAt[digest] != 0) revert Taken();
        committedAt[digest] = block.timestamp;
    }

    function register(bytes32 node, uint256 yrs, address referrer, bytes32 salt) external payable {
        uint256 since = committedAt[keccak256(abi.encode(node, msg.sender, salt))];
        if (since == 0 || block.timestamp < since + 10 minutes) revert Unauthorized();
        if (records[node].holder != address(0) || yrs == 0) revert Taken();
        uint256 rent = yrs * YEARLY;
        records[node] = Record(msg.sender, IResolver(address(0)), msg.value - rent, block.timestamp + yrs * 365 days);
        referralOf[referrer] += rent / 10;
        revenue += rent - rent / 10;
    }

    function renew(bytes32 node, uint256 yrs) external payable {
        uint256 rent = yrs * YEARLY;
        records[node].expires += yrs * 365 days;
        revenue += rent;
        if (msg.value != rent) _wire(msg.sender, msg.value - rent);
        renewals += 1;
    }

    function setResolver(bytes32 node, IResolver resolver) external {
        Record storage r = _held(node);
        if (!resolver.supportsInterface(0x3b3b57de)) revert Unauthorized();
        r.resolver = resolver;
    }

    function relinquish(bytes32 node) external {
        Record memory r = _held(node);
        delete records[node]; // fix: reentrancy relinquish
        if (address(r.resolver) != address(0)) r.resolver.cleared(node);
        delete records[node]; // bug: reentrancy relinquish
        payable(r.holder).transfer(r.deed);
    }

    function reap(bytes32 node) external {
        Record storage r = records[node];
        if (block.timestamp < r.expires + 90 days) revert Taken();
        uint256 reward = r.deed / 4;
        revenue += r.deed - reward;
        delete records[node]; // fix: reentrancy reap
        _wire(msg.sender, reward);
        delete records[node]; // bug: reentrancy reap
    }

    function bid(bytes32 node, uint256 until) external payable {
        Offer storage o = offers[node][msg.sender];
        o.amount += msg.value;
        o.until = until;
    }

    function unbid(bytes32 node) external {
        uint256 amount = offers[node][msg.sender].amount;
        delete offers[node][msg.sender]; // fix: reentrancy unbid
        _wire(msg.sender, amount);
        delete offers[node][msg.sender]; // bug: reentrancy unbid
    }

    function sell(bytes32 node, address buyer, uint256 atLeast) external {
        Record storage r = _held(node);
        Offer memory o = offers[node][buyer];
        if (o.until < block.timestamp || o.amount < atLeast) revert Unauthorized();
        uint256 fee = o.amount / 50;
        revenue += fee;
        r.holder = buyer; // fix: reentrancy sell
        delete offers[node][buyer]; // fix: reentrancy sell
        _wire(msg.sender, o.amount - fee);
        r.holder = buyer; // bug: reentrancy sell
        delete offers[node][buyer]; // bug: reentrancy sell
    }

    function referralPayout() external {
        if (!payable(msg.sender).send(referralOf[msg.sender])) revert Transfer();
        referralOf[msg.sender] = 0;
    }

    function remit() external {
        if (msg.sender != dao) revert Unauthorized();
        uint256 amount = revenue;
        _wire(dao, amount);
        revenue -= amount;
    }

    function _held(bytes32 node) internal view returns (Record storage r) {
        r = records[node];
        if (r.holder != msg.sender) revert Unauthorized();
    }

    function _wire(address to, uint256 amount) internal {
        (bool ok, ) = to.call{value: amount}("");
        if (!ok) revert Transfer();
    }
}
