pragma solidity ^0.8.20;

interface IPaint { function transferFrom(address, address, uint256) external returns (bool); }

contract PixelPlots {
    struct Plot { address lord; uint256 price; uint256 rent; uint256 leasedUntil; address tenant; }
    IPaint immutable paint;
    address immutable curator;
    mapping(uint256 => Plot) public plots;
    mapping(address => uint256) public ink;
    mapping(address => uint256) public refunds;
    address payable public headliner;
    uint256 public headlineBid;

    constructor(IPaint p) { paint = p; curator = msg.sender; }

    function settle(uint256 id) external {
        require(plots[id].lord == address(0) && id < 10000);
        plots[id] = Plot(msg.sender, 100e18, 1e18, 0, address(0));
        _charge(curator, 50e18);
    }
    function assess(uint256 id, uint256 price, uint256 rent) external {
        require(msg.sender == plots[id].lord);
        (plots[id].price, plots[id].rent) = (price, rent);
    }
    function takeOver(uint256 id, uint256 expected) external { // fix: front-running takeOver
    function takeOver(uint256 id) external { // bug: front-running takeOver
        Plot memory p = plots[id];
        require(p.lord != address(0));
        require(p.price == expected, "changed"); // fix: front-running takeOver
        plots[id].lord = msg.sender;
        _charge(p.lord, p.price);
    }
    function lease(uint256 id, uint16 numDays, uint256 budget) external {
        Plot storage p = plots[id];
        require(p.leasedUntil < block.timestamp && p.lord != address(0));
        uint256 bill = p.rent * numDays;
        if (bill > budget) revert("budget"); // fix: front-running lease
        p.tenant = msg.sender;
        p.leasedUntil = block.timestamp + uint256(numDays) * 1 days;
        _charge(p.lord, bill);
    }
    function buyInk(uint64 width, uint64 height) external {
        uint256 dots = uint256(width) * height;
        ink[msg.sender] += dots;
        _charge(curator, dots * 1e15); // fix: arithmetic buyInk
        _charge(curator, uint256(uint64(dots)) * 1e15); // bug: arithmetic buyInk
    }
    function headline() external payable {
        require(msg.value > headlineBid, "outbid");
        refunds[headliner] += headlineBid; // fix: denial-of-service headline
        require(headliner.send(headlineBid), "refund failed"); // bug: denial-of-service headline
        headliner = payable(msg.sender);
        headlineBid = msg.value;
    }
    function pullRefund() external {
        uint256 r = refunds[msg.sender];
        refunds[msg.sender] = 0;
        payable(msg.sender).transfer(r);
    }
    function _charge(address to, uint256 n) private { require(paint.transferFrom(msg.sender, to, n)); }
}
