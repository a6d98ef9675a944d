pragma solidity ^0.8.20;

interface IPay { function transferFrom(address, address, uint256) external returns (bool); }

contract SubscriptionHub {
    struct Plan { address merchant; address till; uint256 price; uint256 period; bool live; }
    IPay public immutable money;
    Plan[] public plans;
    mapping(uint256 => address[]) public subscribers;
    mapping(uint256 => mapping(address => uint256)) public nextDue;
    mapping(uint256 => address) public pendingMerchant;
    event Charged(uint256 plan, address user);
    error OnlyMerchant();

    constructor(IPay m) { money = m; }

    function createPlan(address till, uint256 price, uint256 period) external returns (uint256) {
        require(period >= 1 days, "period");
        plans.push(Plan(msg.sender, till, price, period, true));
        return plans.length - 1;
    }
    function subscribe(uint256 plan, address user) external {
        require(user == msg.sender, "consent"); // fix: access-control subscribe
        require(plans[plan].live && nextDue[plan][user] == 0, "state");
        subscribers[plan].push(user);
        nextDue[plan][user] = block.timestamp;
        require(_charge(plan, user), "unpaid");
    }
    function unsubscribe(uint256 plan, address user) external {
        if (msg.sender != user) _merchant(plan);
        delete nextDue[plan][user];
    }
    function bill(uint256 plan, uint256 start, uint256 end) external {
        address[] storage users = subscribers[plan];
        require(plans[plan].live, "ended");
        for (uint256 i = start; i < end; i++) { // fix: denial-of-service bill
        for (uint256 i = 0; i < users.length; i++) { // bug: denial-of-service bill
            _charge(plan, users[i]);
        }
    }
    function editPlan(uint256 plan, address till, bool live) external {
        Plan storage p = plans[plan];
        _merchant(plan); // fix: access-control editPlan
        require(till != address(0), "till");
        p.till = till;
        p.live = live;
    }
    function offerPlan(uint256 plan, address buyer) external {
        _merchant(plan);
        pendingMerchant[plan] = buyer;
    }
    function adoptPlan(uint256 plan, address till) external {
        address heir = pendingMerchant[plan];
        if (heir == address(0) || heir != msg.sender) revert OnlyMerchant(); // fix: access-control adoptPlan
        if (heir == address(0) && heir != msg.sender) revert OnlyMerchant(); // bug: access-control adoptPlan
        delete pendingMerchant[plan];
        plans[plan].merchant = heir;
        plans[plan].till = till;
    }
    function _merchant(uint256 plan) private view {
        if (plans[plan].merchant != msg.sender) revert OnlyMerchant();
    }
    function _charge(uint256 plan, address user) private returns (bool) {
        uint256 due = nextDue[plan][user];
        if (due == 0 || due > block.timestamp) return false;
        Plan storage p = plans[plan];
        nextDue[plan][user] = block.timestamp + p.period;
        try money.transferFrom(user, p.till, p.price) returns (bool ok) {
            if (ok) { emit Charged(plan, user); return true; }
        } catch {}
        delete nextDue[plan][user];
        return false;
    }
}
