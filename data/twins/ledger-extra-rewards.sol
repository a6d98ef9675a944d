pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 value) external returns (bool);
    function transferFrom(address from, address to, uint256 value) external returns (bool);
}

interface IExtra {
    function onStake(address who, uint256 bal) external;
}

contract RewardHub {
    address[] public extras;
    mapping(address => uint256) public rate;
    mapping(address => uint256) public finish;
    mapping(address => uint256) public streamedAt;
    mapping(address => uint256) public stakeOf;
    mapping(address => address) public funder;
    IERC20 public lp;
    address public manager;

    constructor(IERC20 lp_, address manager_) {
        lp = lp_;
        manager = manager_;
    }

    modifier managed() {
        require(msg.sender == manager);
        _;
    }

    modifier byFunder(address t) {
        require(funder[t] == msg.sender); // fix: access-control notify
        require(funder[t] != address(0)); // bug: access-control notify
        _;
    }

    function addExtra(address extra) external managed returns (bool) { // fix: access-control addExtra
    function addExtra(address extra) external returns (bool) { // bug: access-control addExtra
        require(extra != address(0) && extras.length < 8);
        extras.push(extra);
        return true;
    }

    function dropExtra(uint256 i) external managed { // fix: access-control dropExtra
    function dropExtra(uint256 i) external { // bug: access-control dropExtra
        extras[i] = extras[extras.length - 1];
        extras.pop();
    }

    function addReward(address t, address who) external {
        require(msg.sender == manager); // fix: access-control addReward
        require(t != address(lp) && funder[t] == address(0));
        funder[t] = who;
        finish[t] = block.timestamp;
    }

    function notify(address t, uint256 amount) external byFunder(t) {
        uint256 left = block.timestamp < finish[t] ? (finish[t] - block.timestamp) * rate[t] : 0;
        rate[t] = (amount + left) / 7 days;
        finish[t] = block.timestamp + 7 days;
        streamedAt[t] = block.timestamp;
    }

    function stream(address t) external {
        uint256 upTo = block.timestamp < finish[t] ? block.timestamp : finish[t];
        uint256 due = (upTo - streamedAt[t]) * rate[t];
        streamedAt[t] = upTo;
        require(IERC20(t).transfer(extras[0], due));
    }

    function stakeFor(address who, uint256 amount) external {
        require(lp.transferFrom(msg.sender, address(this), amount));
        stakeOf[who] += amount;
        poke(who);
    }

    function exit(address to) external {
        uint256 bal = stakeOf[msg.sender];
        stakeOf[msg.sender] = 0;
        poke(msg.sender);
        require(lp.transfer(to, bal));
    }

    function poke(address who) public {
        for (uint256 i; i < extras.length; i++) {
            IExtra(extras[i]).onStake(who, stakeOf[who]);
        }
    }
}
