pragma solidity ^0.8.20;

contract PocketMoney {
    struct Plan { address parent; uint256 balance; uint128 weekly; uint128 drawn; uint32 week; uint32 notice; uint256 closing; }
    mapping(address => Plan) public plans;
    mapping(address => bytes32[]) internal wishes;
    error Limit();
    error Parent();

    function accept(address parent, uint128 weekly) external {
        if (plans[msg.sender].parent != address(0)) revert Parent();
        plans[msg.sender] = Plan(parent, 0, weekly, 0, 0, 7 days, 0);
    }
    function topUp(address child) external payable { plans[child].balance += msg.value; }
    function suggest(address child, bytes32 idea) external { wishes[child].push(idea); }

    function spend(address payable shop, uint128 price) external {
        Plan storage p = plans[msg.sender];
        uint32 week = uint32(block.timestamp / 1 weeks);
        if (week != p.week) { p.week = week; p.drawn = 0; }
        p.drawn += price;
        if (p.drawn > p.weekly) revert Limit();
        p.balance -= price;
        if (!shop.send(price)) revert Limit(); // fix: unchecked-call spend
        shop.send(price); // bug: unchecked-call spend
    }
    function giveNotice(address child, uint32 extra) external {
        Plan storage p = plans[child];
        if (msg.sender != p.parent) revert Parent();
        unchecked {
            p.closing = block.timestamp + p.notice + extra; // fix: arithmetic giveNotice
            p.closing = block.timestamp + (p.notice + extra); // bug: arithmetic giveNotice
        }
    }
    function lend(address sibling, uint256 n) external {
        Plan storage p = plans[msg.sender];
        if (p.parent == address(0) || plans[sibling].parent != p.parent) revert Parent();
        if (n > p.balance) revert Limit(); // fix: arithmetic lend
        unchecked { p.balance -= n; }
        plans[sibling].balance += n;
    }
    function wind(address child) external {
        Plan memory p = plans[child];
        if (p.closing == 0 || block.timestamp < p.closing) revert Limit();
        delete plans[child];
        delete wishes[child]; // bug: denial-of-service wind
        payable(p.parent).transfer(p.balance);
    }
}
