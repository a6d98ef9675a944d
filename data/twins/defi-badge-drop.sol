pragma solidity ^0.8.20;

abstract contract Ownable {
    address private _owner;
    error NotOwner();
    constructor() {
        _owner = msg.sender;
    }
    modifier onlyOwner() {
        _checkOwner();
        _;
    }
    function owner() public view returns (address) {
        return _owner;
    }
    function _checkOwner() internal view {
        if (owner() != msg.sender) revert NotOwner();
    }
}

interface IReceiver {
    function onERC721Received(address, address, uint256, bytes calldata) external returns (bytes4);
}

contract BadgeDrop is Ownable {
    struct Phase { uint64 opens; uint32 walletCap; uint32 left; uint128 price; }
    mapping(uint256 => address) public ownerOf;
    mapping(address => uint256) public balanceOf;
    mapping(uint256 => uint256) public paidFor;
    mapping(address => uint256) public minted;
    mapping(address => uint256) public allotment;
    mapping(uint256 => bool) public companionTaken;
    address[] public waitlist;
    mapping(address => uint256) public waitDeposit;
    Phase public phase;
    uint256 public lastId;
    uint256 public served;
    function configure(Phase calldata next, address[] calldata team) external onlyOwner {
        phase = next;
        for (uint256 i; i < team.length; ++i) allotment[team[i]] += 2;
    }
    function _mint(address to) internal returns (uint256 id) {
        id = ++lastId;
        ownerOf[id] = to;
        unchecked {
            balanceOf[to] += 1;
        }
    }
    function _safeMint(address to) internal {
        uint256 id = _mint(to);
        if (to.code.length != 0) {
            require(IReceiver(to).onERC721Received(msg.sender, address(0), id, "") == IReceiver.onERC721Received.selector);
        }
    }
    function publicMint(uint32 quantity) external payable {
        Phase storage p = phase;
        require(block.timestamp >= p.opens);
        require(minted[msg.sender] + quantity <= p.walletCap);
        uint256 cost = uint256(p.price) * quantity;
        p.left -= quantity;
        for (uint256 i; i < quantity; ++i) paidFor[_mint(msg.sender)] = p.price;
        minted[msg.sender] += quantity; // fix: reentrancy publicMint
        (bool ok,) = msg.sender.call{value: msg.value - cost}("");
        require(ok);
        minted[msg.sender] += quantity; // bug: reentrancy publicMint
    }
    function claimAllotment() external {
        uint256 n = allotment[msg.sender];
        require(n > 0);
        delete allotment[msg.sender]; // fix: reentrancy claimAllotment
        for (uint256 i; i < n; ++i) {
            _safeMint(msg.sender);
        }
        delete allotment[msg.sender]; // bug: reentrancy claimAllotment
    }
    function claimCompanion(uint256 id) external {
        require(ownerOf[id] == msg.sender && paidFor[id] != 0);
        require(!companionTaken[id]);
        companionTaken[id] = true; // fix: reentrancy claimCompanion
        _safeMint(msg.sender);
        companionTaken[id] = true; // bug: reentrancy claimCompanion
    }
    function joinWaitlist() external payable {
        require(msg.value == phase.price && waitDeposit[msg.sender] == 0);
        waitDeposit[msg.sender] = msg.value;
        waitlist.push(msg.sender);
    }
    function serveWaitlist(uint256 count) external onlyOwner {
        uint256 end = served + count;
        for (uint256 i = served; i < end; ++i) {
            address who = waitlist[i];
            served = i + 1;
            if (waitDeposit[who] == 0) continue;
            waitDeposit[who] = 0;
            _mint(who); // fix: denial-of-service serveWaitlist
            _safeMint(who); // bug: denial-of-service serveWaitlist
        }
    }
    function leaveWaitlist() external {
        uint256 value = waitDeposit[msg.sender];
        payable(msg.sender).transfer(value);
        waitDeposit[msg.sender] = 0;
    }
    function refund(uint256 id) external {
        require(ownerOf[id] == msg.sender && block.timestamp < phase.opens + 7 days);
        uint256 value = paidFor[id];
        delete ownerOf[id];
        delete paidFor[id];
        balanceOf[msg.sender] -= 1;
        (bool ok,) = msg.sender.call{value: value * 9 / 10}("");
        require(ok);
    }
    function gift(address to) external onlyOwner {
        require(phase.left > 0);
        _safeMint(to);
        phase.left -= 1;
    }
}
