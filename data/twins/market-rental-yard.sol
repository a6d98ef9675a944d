pragma solidity ^0.8.20;

interface IGear { function safeTransferFrom(address, address, uint256) external; }

contract RentalYard {
    struct Slot { address lender; address renter; uint256 rate; uint256 until; uint256 waitPaid; address waiter; }
    IGear public immutable gear;
    mapping(uint256 => Slot) public slots;
    mapping(address => uint256) public income;
    uint256 private entered = 1;
    error NotLender();
    error Busy();

    modifier locked() {
        if (entered == 2) revert Busy();
        entered = 2;
        _;
        entered = 1;
    }
    constructor(IGear g) { gear = g; }

    function onERC721Received(address, address from, uint256 id, bytes calldata data) external returns (bytes4) {
        require(msg.sender == address(gear), "collection"); // fix: access-control onERC721Received
        slots[id] = Slot(from, address(0), abi.decode(data, (uint256)), 0, 0, address(0));
        return this.onERC721Received.selector;
    }
    function rent(uint256 id, uint16 numDays) external payable locked {
        Slot storage s = slots[id];
        if (s.lender == address(0) || s.until > block.timestamp) revert Busy();
        require(numDays <= 30 && msg.value == s.rate * numDays, "rent");
        s.renter = msg.sender;
        s.until = block.timestamp + uint256(numDays) * 1 days;
        income[s.lender] += msg.value;
    }
    function sublet(uint256 id, address next) external {
        Slot storage s = slots[id];
        require(s.until > block.timestamp, "ended");
        require(s.renter == msg.sender, "renter"); // fix: access-control sublet
        s.renter = next;
    }
    function reserveNext(uint256 id) external payable locked {
        Slot storage s = slots[id];
        require(s.lender != address(0) && msg.value > s.waitPaid, "outbid");
        income[s.waiter] += s.waitPaid; // fix: denial-of-service reserveNext
        if (s.waiter != address(0)) payable(s.waiter).transfer(s.waitPaid); // bug: denial-of-service reserveNext
        s.waiter = msg.sender;
        s.waitPaid = msg.value;
    }
    function promote(uint256 id) external locked {
        Slot storage s = slots[id];
        if (s.until > block.timestamp || s.waitPaid < s.rate || s.waiter == address(0)) revert Busy();
        income[s.lender] += s.waitPaid;
        (s.renter, s.until) = (s.waiter, block.timestamp + 1 days);
        (s.waiter, s.waitPaid) = (address(0), 0);
    }
    function reclaim(uint256 id) external locked {
        Slot memory s = slots[id];
        if (s.lender != msg.sender || s.until > block.timestamp) revert NotLender(); // fix: access-control reclaim
        if (s.lender != msg.sender && s.until > block.timestamp) revert NotLender(); // bug: access-control reclaim
        delete slots[id];
        income[s.waiter] += s.waitPaid;
        gear.safeTransferFrom(address(this), msg.sender, id);
    }
    function takeIncome()
        external
        locked // fix: reentrancy takeIncome
    {
        (bool ok, ) = msg.sender.call{value: income[msg.sender]}("");
        require(ok, "send");
        income[msg.sender] = 0;
    }
}
