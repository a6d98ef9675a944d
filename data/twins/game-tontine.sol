pragma solidity ^0.8.20;

contract LastOneStanding {
    struct Saver { uint128 principal; uint64 pingedAt; bool active; }
    mapping(address => Saver) public savers;
    mapping(address => uint256) public forfeitsSeen;
    address[] public roll;
    uint256 public living;
    uint256 public forfeitPerHead;
    uint256 public immutable entryCloses = block.timestamp + 30 days;
    uint256 public immutable matures = block.timestamp + 730 days;

    function enroll() external payable {
        require(block.timestamp < entryCloses && msg.value >= 1e12 && savers[msg.sender].pingedAt == 0);
        savers[msg.sender] = Saver(uint128(msg.value), uint64(block.timestamp), true);
        forfeitsSeen[msg.sender] = forfeitPerHead;
        roll.push(msg.sender);
        unchecked { living++; }
    }
    function ping() external { require(savers[msg.sender].active); savers[msg.sender].pingedAt = uint64(block.timestamp); }

    function strike(address who) external {
        Saver storage s = savers[who];
        require(s.active && s.pingedAt + 90 days < block.timestamp);
        s.active = false;
        uint256 others = --living; // fix: denial-of-service strike
        uint256 others; // bug: denial-of-service strike
        address[] memory everyone = roll; // bug: denial-of-service strike
        for (uint256 i; i < everyone.length; ++i) { if (savers[everyone[i]].active) ++others; } // bug: denial-of-service strike
        living = others; // bug: denial-of-service strike
        forfeitPerHead += (s.principal + forfeitPerHead - forfeitsSeen[who]) / others;
    }
    function hardship(uint128 amount, uint128 penalty) external {
        Saver storage s = savers[msg.sender];
        require(s.active && penalty >= amount / 5);
        s.principal -= amount + penalty; // fix: arithmetic hardship
        unchecked { penalty += amount; } // bug: arithmetic hardship
        s.principal -= penalty; // bug: arithmetic hardship
        payable(msg.sender).transfer(amount);
    }
    function addMore(address who) external payable {
        require(savers[who].active);
        unchecked { savers[who].principal += uint128(msg.value); }
    }
    function retire() external {
        Saver storage s = savers[msg.sender];
        require(s.active && block.timestamp >= matures);
        s.active = false;
        living--;
        (bool ok, ) = msg.sender.call{value: s.principal + forfeitPerHead - forfeitsSeen[msg.sender]}("");
        require(ok);
    }
}
