pragma solidity ^0.8.20;

contract AdBooks {
    address public immutable exchange = msg.sender;
    mapping(uint256 => uint256) public budget;
    mapping(address => uint256) public earnings;
    mapping(bytes32 => bool) public billed;
    mapping(address => uint256) public payouts;

    modifier auth() {
        require(msg.sender == exchange);
        _;
    }

    function setBudget(uint256 c, uint256 v) external auth {
        budget[c] = v;
    }

    function accrue(address p, uint256 v) external auth {
        earnings[p] += v;
    }

    function debit(address p, uint256 v) external auth {
        earnings[p] -= v;
    }

    function reset(address p) external auth {
        earnings[p] = 0;
    }

    function markBilled(bytes32 h) external auth {
        billed[h] = true;
    }

    function note(address p) external auth {
        payouts[p]++;
    }
}

contract AdExchange {
    AdBooks public immutable books = new AdBooks();
    address public immutable auditor;
    mapping(uint256 => address) public advertiser;
    uint256 public campaigns;

    constructor(address a) {
        require(a != address(0));
        auditor = a;
    }

    function launch() external payable {
        advertiser[++campaigns] = msg.sender;
        books.setBudget(campaigns, msg.value);
    }

    function bill(uint256 c, address pub, uint256 cost, uint256 slot, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 h = _attested(keccak256(abi.encode(c, pub, cost, slot)), v, r, s);
        books.setBudget(c, books.budget(c) - cost);
        books.accrue(pub, cost);
        books.markBilled(h);
    }

    function billInstant(uint256 c, address pub, uint256 cost, uint256 slot, uint8 v, bytes32 r, bytes32 s) external {
        require(msg.sender == pub);
        bytes32 h = _attested(keccak256(abi.encode(c, pub, cost, slot)), v, r, s);
        uint256 fee = cost * 3 / 100;
        books.setBudget(c, books.budget(c) - cost);
        books.accrue(auditor, fee);
        books.markBilled(h); // fix: reentrancy billInstant
        _remit(pub, cost - fee);
        books.markBilled(h); // bug: reentrancy billInstant
    }

    function endCampaign(uint256 c) external {
        require(advertiser[c] == msg.sender);
        uint256 left = books.budget(c);
        books.setBudget(c, 0); // fix: reentrancy endCampaign
        _remit(msg.sender, left);
        books.setBudget(c, 0); // bug: reentrancy endCampaign
    }

    function throttle(uint256 c, uint256 target) external {
        require(advertiser[c] == msg.sender);
        uint256 surplus = books.budget(c) - target;
        _remit(msg.sender, surplus); // bug: reentrancy throttle
        books.setBudget(c, target);
        _remit(msg.sender, surplus); // fix: reentrancy throttle
    }

    function cashOut(address to) external {
        uint256 amount = books.earnings(msg.sender);
        require(amount >= 0.05 ether);
        books.debit(msg.sender, amount); // fix: reentrancy cashOut
        _remit(to, amount);
        books.reset(msg.sender); // bug: reentrancy cashOut
        books.note(msg.sender);
    }

    function cashOutSmall() external {
        payable(msg.sender).transfer(books.earnings(msg.sender));
        books.reset(msg.sender);
    }

    function payAgency(address agency, uint256 amount) external {
        books.debit(msg.sender, amount);
        _remit(agency, amount);
        books.note(agency);
    }

    function _attested(bytes32 body, uint8 v, bytes32 r, bytes32 s) private view returns (bytes32 h) {
        h = keccak256(abi.encode(block.chainid, address(this), body));
        require(!books.billed(h) && ecrecover(h, v, r, s) == auditor);
    }

    function _remit(address to, uint256 amount) private {
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
    }
}
