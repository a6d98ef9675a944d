pragma solidity ^0.8.20;

contract SupplyTender {
    struct Tender { address buyer; address payable lowest; uint256 budget; uint256 best; uint256 closes; bool finished; }
    uint256 public constant BOND = 0.5 ether;
    uint256 public count;
    mapping(uint256 => Tender) public tenders;
    mapping(uint256 => mapping(address => bool)) public inspectors;
    mapping(address => uint256) public credits;
    error NotBuyer(address caller);
    event Undercut(uint256 indexed id, address supplier, uint256 price);

    function _buyerOnly(Tender storage t) internal view {
        if (t.buyer != msg.sender) revert NotBuyer(msg.sender);
    }
    function announce(uint32 duration) external payable returns (uint256 id) {
        id = count++;
        tenders[id] = Tender(msg.sender, payable(address(0)), msg.value, msg.value, block.timestamp + duration, false);
    }
    function undercut(uint256 id, uint256 price) external payable {
        Tender storage t = tenders[id];
        require(!t.finished && block.timestamp < t.closes && price < t.best && msg.value == BOND, "bid");
        address payable beaten = t.lowest;
        t.lowest = payable(msg.sender);
        t.best = price;
        if (beaten != address(0)) {
            bool sent = beaten.send(BOND);
            if (!sent) credits[beaten] += BOND; // fix: denial-of-service undercut
            if (!sent) revert("bond refund"); // bug: denial-of-service undercut
        }
        emit Undercut(id, msg.sender, price);
    }
    function addInspectors(uint256 id, address[] calldata list) external {
        _buyerOnly(tenders[id]); // fix: access-control addInspectors
        for (uint256 i; i < list.length; i++) inspectors[id][list[i]] = true;
    }
    function acceptDelivery(uint256 id) external {
        Tender storage t = tenders[id];
        if (!inspectors[id][msg.sender]) _buyerOnly(t);
        require(!t.finished && t.lowest != address(0) && block.timestamp >= t.closes, "state");
        t.finished = true;
        credits[t.lowest] += t.best + BOND;
        credits[t.buyer] += t.budget - t.best;
    }
    function callOff(uint256 id) external {
        Tender storage t = tenders[id];
        _buyerOnly(t); // fix: access-control callOff
        require(!t.finished && t.lowest == address(0), "state");
        t.finished = true;
        credits[msg.sender] += t.budget;
    }
    function timeOut(uint256 id) external {
        Tender storage t = tenders[id];
        require(!t.finished && block.timestamp > t.closes + 60 days, "state");
        t.finished = true;
        credits[t.buyer] += t.budget + (t.lowest == address(0) ? 0 : BOND);
    }
    function redeem() external {
        uint256 value = credits[msg.sender];
        credits[msg.sender] = 0;
        (bool sent, ) = msg.sender.call{value: value}("");
        require(sent, "send"); // fix: unchecked-call redeem
    }
}
