pragma solidity ^0.8.20;

contract FamilyWallet {
    struct Card { uint256 daily; uint256 day; uint256 spent; uint256 emergencies; }
    address public immutable parent = msg.sender;
    mapping(address => Card) public cards;
    mapping(address => mapping(uint256 => uint256)) public preapproved;
    uint256 public executions;
    receive() external payable {}
    function issue(address kid, uint256 daily) external { require(msg.sender == parent); cards[kid].daily = daily; cards[kid].emergencies = 2; }
    function allow(address kid, uint256 ref, uint256 v) external { require(msg.sender == parent); preapproved[kid][ref] = v; }
    function spend(address shop, uint256 v) external {
        Card storage c = cards[msg.sender];
        if (c.day != block.timestamp / 1 days) { c.day = block.timestamp / 1 days; c.spent = 0; }
        require(c.spent + v <= c.daily, "limit");
        c.spent += v; // fix: reentrancy spend
        _send(shop, v);
        c.spent += v; // bug: reentrancy spend
    }
    function emergency() external {
        Card storage c = cards[msg.sender];
        require(c.emergencies > 0);
        _send(msg.sender, 0.5 ether); // bug: reentrancy emergency
        if (c.emergencies > 0) c.emergencies--;
        _send(msg.sender, 0.5 ether); // fix: reentrancy emergency
    }
    modifier consumes(uint256 ref) { _; delete preapproved[msg.sender][ref]; }
    function purchase(uint256 ref, address payable shop) external consumes(ref) {
        shop.transfer(preapproved[msg.sender][ref]); // fix: reentrancy purchase
        _send(shop, preapproved[msg.sender][ref]); // bug: reentrancy purchase
    }
    function execute(address to, uint256 v, bytes calldata data) external {
        require(msg.sender == parent);
        uint256 n = executions;
        (bool ok, ) = to.call{value: v}(data);
        require(ok);
        executions = n + 1;
    }
    function _send(address to, uint256 v) internal { (bool ok, ) = to.call{value: v}(""); require(ok, "send"); }
}
