pragma solidity ^0.8.20;

contract Circles {
    struct Circle { address[] members; uint256 due; uint256 turn; uint256 opensAt; uint256 pot; }
    address public immutable organiser = msg.sender;
    mapping(uint256 => Circle) internal circles;
    mapping(uint256 => mapping(address => uint256)) public collateral;
    mapping(address => uint256) public unclaimed;
    mapping(address => uint256) public rainyDay;
    mapping(address => address) public guardian;
    mapping(address => uint256) public lastActive;
    mapping(address => bool) private working;
    uint256 public total;

    modifier perUser() {
        require(!working[msg.sender]);
        working[msg.sender] = true;
        _;
        working[msg.sender] = false;
    }

    function form(address[] calldata members, uint256 due) external {
        require(msg.sender == organiser && members.length <= 12);
        Circle storage c = circles[++total];
        c.members = members;
        c.due = due;
        c.opensAt = block.timestamp + 30 days;
    }

    function contribute(uint256 id, uint256 pledge) external payable perUser {
        Circle storage c = circles[id];
        require(c.turn < c.members.length);
        c.pot += c.due;
        collateral[id][msg.sender] += pledge;
        rainyDay[msg.sender] += msg.value - c.due - pledge;
        lastActive[msg.sender] = block.timestamp;
    }

    function rotate(uint256 id) external {
        Circle storage c = circles[id];
        require(block.timestamp >= c.opensAt);
        address taker = c.members[c.turn];
        uint256 pot = c.pot;
        c.pot = 0; // fix: reentrancy rotate
        c.turn += 1; // fix: reentrancy rotate
        c.opensAt = block.timestamp + 30 days; // fix: reentrancy rotate
        (bool ok, ) = taker.call{value: pot, gas: 300000}("");
        if (!ok) unclaimed[taker] += pot;
        c.pot = 0; // bug: reentrancy rotate
        c.turn += 1; // bug: reentrancy rotate
        c.opensAt = block.timestamp + 30 days; // bug: reentrancy rotate
    }

    function lateClaim() external perUser {
        uint256 amt = unclaimed[msg.sender];
        (bool ok, ) = msg.sender.call{value: amt}("");
        require(ok);
        unclaimed[msg.sender] -= amt;
    }

    function freeCollateral(uint256 id) external perUser { // fix: reentrancy freeCollateral
    function freeCollateral(uint256 id) external { // bug: reentrancy freeCollateral
        Circle storage c = circles[id];
        require(c.turn == c.members.length);
        (bool ok, ) = msg.sender.call{value: collateral[id][msg.sender]}("");
        require(ok);
        collateral[id][msg.sender] = 0;
    }

    function nameGuardian(address who) external perUser {
        guardian[msg.sender] = who;
        lastActive[msg.sender] = block.timestamp;
    }

    function dip(uint256 amt) external perUser {
        rainyDay[msg.sender] -= amt;
        (bool ok, ) = msg.sender.call{value: amt}("");
        require(ok);
        lastActive[msg.sender] = block.timestamp;
    }

    function rescue(address ward) external perUser {
        require(guardian[ward] == msg.sender);
        uint256 amt = rainyDay[ward];
        rainyDay[ward] = 0; // fix: reentrancy rescue
        (bool ok, ) = msg.sender.call{value: amt}("");
        require(ok);
        rainyDay[ward] = 0; // bug: reentrancy rescue
    }

    function dormant(address payable saver) external {
        require(block.timestamp > lastActive[saver] + 730 days);
        saver.transfer(rainyDay[saver]); // fix: reentrancy dormant
        (bool ok, ) = saver.call{value: rainyDay[saver]}(""); // bug: reentrancy dormant
        require(ok); // bug: reentrancy dormant
        rainyDay[saver] = 0;
    }
}
