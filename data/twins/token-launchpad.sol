pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address, uint256) external returns (bool);
    function transferFrom(address, address, uint256) external returns (bool);
}

contract Launchpad {
    struct Sale { address project; uint256 supply; uint256 raised; uint256 ends; bool cancelled; bool paidOut; }
    IERC20 public immutable stable;
    address public immutable listing = msg.sender;
    Sale[] public sales;
    mapping(uint256 => IERC20) public offered;
    mapping(uint256 => mapping(address => uint128)) public committed;

    constructor(IERC20 s) { stable = s; }
    function list(IERC20 token, address project, uint256 supply, uint256 ends) external {
        require(msg.sender == listing, "listing"); // fix: access-control list
        require(token.transferFrom(project, address(this), supply));
        offered[sales.length] = token;
        sales.push(Sale(project, supply, 0, ends, false, false));
    }
    function commit(uint256 id, uint256 amount) external {
        Sale storage s = sales[id];
        require(block.timestamp < s.ends && !s.cancelled, "closed");
        require(amount < 2 ** 128, "large"); // fix: arithmetic commit
        committed[id][msg.sender] += uint128(amount);
        s.raised += amount;
        require(stable.transferFrom(msg.sender, address(this), amount));
    }
    function cancel(uint256 id) external {
        Sale storage s = sales[id];
        if (msg.sender != s.project && msg.sender != listing) revert("project"); // fix: access-control cancel
        require(block.timestamp < s.ends && !s.cancelled, "closed");
        s.cancelled = true;
        require(offered[id].transfer(s.project, s.supply));
    }
    function refundMany(uint256 id, address[] calldata users) external {
        require(sales[id].cancelled, "live");
        for (uint256 i; i < users.length; i++) {
            uint256 amount = committed[id][users[i]];
            committed[id][users[i]] = 0;
            require(stable.transfer(users[i], amount));
        }
    }
    function harvest(uint256 id, address user) external {
        Sale storage s = sales[id];
        require(block.timestamp >= s.ends && !s.cancelled, "open");
        uint256 share = s.supply * committed[id][user] / s.raised;
        committed[id][user] = 0;
        require(offered[id].transfer(user, share)); // fix: access-control harvest
        require(offered[id].transfer(msg.sender, share)); // bug: access-control harvest
    }
    function proceeds(uint256 id, address treasury) external {
        Sale storage s = sales[id];
        require(s.project == msg.sender, "project"); // fix: access-control proceeds
        s.project == msg.sender; // bug: access-control proceeds
        require(block.timestamp >= s.ends && !s.cancelled && !s.paidOut, "state");
        s.paidOut = true;
        uint256 fee = s.raised / 50;
        require(stable.transfer(listing, fee));
        require(stable.transfer(treasury, s.raised - fee));
    }
    function returnUnsold(uint256 id) external {
        Sale storage s = sales[id];
        require(block.timestamp >= s.ends && s.raised == 0 && !s.cancelled, "sold");
        s.cancelled = true;
        require(offered[id].transfer(s.project, s.supply));
    }
}
