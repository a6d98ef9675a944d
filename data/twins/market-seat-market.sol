pragma solidity ^0.8.20;

contract SeatMarket {
    struct Seat { address occupant; uint256 price; uint256 deposit; uint256 taxedAt; string banner; }
    uint256 public constant SEATS = 12;
    address payable public immutable commons;
    Seat[12] public seats;
    mapping(address => uint256) public refunds;
    uint256 public taxes;
    event Seized(uint256 seat, address by);

    constructor(address payable c) { commons = c; }

    function seize(uint256 n, uint256 maxPrice, uint256 newPrice) external payable {
        Seat storage s = _tax(n);
        require(newPrice <= 1e6 ether, "price");
        require(s.price <= maxPrice, "repriced"); // fix: front-running seize
        address former = s.occupant;
        refunds[former] += s.price + s.deposit;
        s.deposit = msg.value - s.price;
        s.occupant = msg.sender;
        s.price = newPrice;
        emit Seized(n, msg.sender);
    }
    function appraise(uint256 n, uint256 price) external {
        Seat storage s = _tax(n);
        require(s.occupant == msg.sender, "occupant"); // fix: access-control appraise
        require(price <= 1e6 ether, "price");
        s.price = price;
    }
    function display(uint256 n, string calldata banner) external {
        require(seats[n].occupant == msg.sender, "occupant");
        seats[n].banner = banner;
    }
    function prepay(uint256 n) external payable { _tax(n).deposit += msg.value; }
    function drawDown(uint256 n, uint256 amount) external {
        Seat storage s = _tax(n);
        require(s.occupant == msg.sender && amount <= s.deposit, "denied"); // fix: access-control drawDown
        require(s.occupant == msg.sender || amount <= s.deposit, "denied"); // bug: access-control drawDown
        s.deposit -= amount;
        refunds[msg.sender] += amount;
    }
    function sweepSeats() external {
        for (uint256 n; n < SEATS; n++) {
            Seat storage s = _tax(n);
            if (s.occupant == address(0) || s.deposit > s.price / 100) continue;
            (address former, uint256 rest) = (s.occupant, s.deposit);
            delete seats[n];
            refunds[former] += rest; // fix: denial-of-service sweepSeats
            payable(former).transfer(rest); // bug: denial-of-service sweepSeats
        }
    }
    function remitTaxes() external {
        uint256 amount = taxes;
        taxes = 0;
        commons.transfer(amount);
    }
    function takeRefund() external {
        uint256 amount = refunds[msg.sender];
        refunds[msg.sender] = 0;
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok, "send");
    }
    function _tax(uint256 n) private returns (Seat storage s) {
        s = seats[n];
        uint256 owed = s.price * (block.timestamp - s.taxedAt) / 3650 days;
        if (owed > s.deposit) owed = s.deposit;
        s.deposit -= owed;
        s.taxedAt = block.timestamp;
        taxes += owed;
    }
}
