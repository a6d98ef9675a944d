pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

library SafeERC20 {

    function safeTransfer(IERC20 token, address to, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.transfer.selector, to, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }

    function safeTransferFrom(IERC20 token, address from, address to, uint256 value) internal {
        (bool ok, bytes memory ret) = address(token).call(abi.encodeWithSelector(token.transferFrom.selector, from, to, value));
        require(ok && (ret.length == 0 || abi.decode(ret, (bool))));
    }
}

contract Recurring {
    using SafeERC20 for IERC20;
    struct Plan { address merchant; address payout; uint256 price; uint256 period; }
    struct Subscription { address subscriber; uint256 planId; uint256 price; uint256 nextCharge; }
    error Forbidden();
    IERC20 internal immutable i_currency;
    Plan[] internal s_plans;
    Subscription[] internal s_subs;
    mapping(address => uint256) internal s_prepaid;

    constructor(IERC20 currency) {
        i_currency = currency;
    }

    function createPlan(address payout, uint256 price, uint256 period) external returns (uint256) {
        require(period >= 1 days && period <= 366 days && payout != address(0));
        s_plans.push(Plan(msg.sender, payout, price, period));
        return s_plans.length - 1;
    }

    function editPlan(uint256 planId, Plan calldata update) external {
        Plan storage plan = s_plans[planId];
        if (plan.merchant != msg.sender) revert Forbidden(); // fix: access-control editPlan
        if (update.merchant != msg.sender) revert Forbidden(); // bug: access-control editPlan
        require(update.payout != address(0));
        plan.merchant = update.merchant;
        plan.payout = update.payout;
    }

    function subscribe(uint256 planId, address subscriber) external returns (uint256 id) {
        if (subscriber != msg.sender) revert Forbidden(); // fix: access-control subscribe
        Plan memory plan = s_plans[planId];
        id = s_subs.length;
        s_subs.push(Subscription(subscriber, planId, plan.price, block.timestamp + plan.period));
        _charge(subscriber, plan.payout, plan.price);
    }

    function renew(uint256 id) external {
        Subscription storage sub = s_subs[id];
        require(sub.nextCharge != 0 && block.timestamp >= sub.nextCharge);
        Plan memory plan = s_plans[sub.planId];
        sub.nextCharge = block.timestamp + plan.period;
        _charge(sub.subscriber, plan.payout, sub.price);
    }

    function switchPlan(uint256 id, uint256 planId) external {
        Subscription storage sub = s_subs[id];
        Plan memory plan = s_plans[planId];
        if (sub.subscriber != msg.sender) revert Forbidden(); // fix: access-control switchPlan
        if (sub.subscriber != msg.sender && plan.merchant != msg.sender) revert Forbidden(); // bug: access-control switchPlan
        sub.planId = planId;
        sub.price = plan.price;
    }

    function stop(uint256 id) external {
        Subscription storage sub = s_subs[id];
        bool party = sub.subscriber == msg.sender || s_plans[sub.planId].merchant == msg.sender;
        if (!party) revert Forbidden();
        sub.nextCharge = 0;
    }

    function prepay(address account, uint256 amount) external {
        s_prepaid[account] += amount;
        i_currency.safeTransferFrom(msg.sender, address(this), amount);
    }

    function refundPrepaid(uint256 id, address to) external {
        Subscription storage sub = s_subs[id];
        if (msg.sender != sub.subscriber) revert Forbidden(); // fix: access-control refundPrepaid
        require(sub.nextCharge == 0);
        uint256 amount = s_prepaid[sub.subscriber];
        s_prepaid[sub.subscriber] = 0;
        i_currency.safeTransfer(to, amount);
    }

    function _charge(address from, address to, uint256 amount) private {
        if (s_prepaid[from] >= amount) {
            s_prepaid[from] -= amount;
            i_currency.safeTransfer(to, amount);
        } else {
            i_currency.safeTransferFrom(from, to, amount);
        }
    }
}
