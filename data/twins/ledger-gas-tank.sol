pragma solidity ^0.8.20;

abstract contract Ownable {
    address public owner = msg.sender;

    modifier onlyOwner() {
        _checkOwner();
        _;
    }

    function _checkOwner() internal view {
        require(owner == msg.sender);
    }
}

contract GasTank is Ownable {
    mapping(address => uint256) public tank;
    mapping(address => uint256) public earnings;
    mapping(address => bool) public executors;
    mapping(address => mapping(address => bool)) public sponsors;
    mapping(address => uint256) public thawAt;
    uint256 public premiumBps = 500;

    function fuel(address sponsor) external payable {
        tank[sponsor] += msg.value;
    }

    function charge(address sponsor, address app, uint256 gasUsed, uint256 price) external returns (uint256 cost) {
        require(executors[msg.sender]); // fix: access-control charge
        require(sponsors[sponsor][app]);
        cost = gasUsed * price;
        uint256 premium = cost * premiumBps / 10000;
        if (cost + premium > tank[sponsor]) {
            cost = tank[sponsor];
            premium = 0;
        }
        tank[sponsor] -= cost + premium;
        earnings[msg.sender] += cost;
        earnings[owner] += premium;
    }

    function back(address sponsor, address app) external {
        require(msg.sender == sponsor); // fix: access-control back
        require(msg.sender == app); // bug: access-control back
        sponsors[sponsor][app] = true;
    }

    function thawFor(address sponsor) external onlyOwner { // fix: access-control thawFor
    function thawFor(address sponsor) external { // bug: access-control thawFor
        thawAt[sponsor] = block.timestamp + 2 days;
    }

    function enrol(address executor) external payable {
        _checkOwner(); // fix: access-control enrol
        executors[executor] = true;
        tank[executor] += msg.value;
    }

    function dismiss(address who) external onlyOwner {
        executors[who] = false;
    }

    function thaw() external {
        thawAt[msg.sender] = block.timestamp + 2 days;
    }

    function drain(address payable to) external {
        require(thawAt[msg.sender] != 0 && block.timestamp >= thawAt[msg.sender]);
        uint256 amount = tank[msg.sender];
        tank[msg.sender] = 0;
        thawAt[msg.sender] = 0;
        to.transfer(amount);
    }

    function remit(address payable who) external {
        uint256 amount = earnings[who];
        earnings[who] = 0;
        who.transfer(amount);
    }
}
