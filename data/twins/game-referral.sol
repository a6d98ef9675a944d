pragma solidity ^0.8.20;

contract QuestReferrals {
    struct Hero { address mentor; uint64 xp; uint64 questAt; uint128 coins; }
    mapping(address => Hero) public heroes;
    mapping(uint256 => bool) public redeemed;
    mapping(address => uint256) public commission;
    address public immutable gameMaster = msg.sender;

    function begin(address mentor) external {
        require(heroes[msg.sender].xp == 0 && (mentor == address(0) || heroes[mentor].xp != 0));
        heroes[msg.sender].mentor = mentor;
        heroes[msg.sender].xp = 1;
    }
    function buyCoins() external payable {
        heroes[msg.sender].coins += uint128(msg.value);
        address up = heroes[msg.sender].mentor;
        uint256 rest = msg.value;
        for (uint256 level; level < 5 && up != address(0); level++) {
            uint256 cut = msg.value / 50;
            rest -= cut;
            commission[up] += cut; // fix: denial-of-service buyCoins
            payable(up).transfer(cut); // bug: denial-of-service buyCoins
            up = heroes[up].mentor;
        }
        commission[gameMaster] += rest;
    }
    function study(uint64 xp) external {
        Hero storage h = heroes[msg.sender];
        uint128 tuition = uint128(xp) * 1e13; // fix: arithmetic study
        uint128 tuition; // bug: arithmetic study
        unchecked { tuition = xp * 1e13; } // bug: arithmetic study
        h.coins -= tuition;
        h.xp += xp;
    }
    function quest() external {
        Hero storage h = heroes[msg.sender];
        require(block.timestamp - h.questAt > 8 hours);
        h.questAt = uint64(block.timestamp);
        uint128 loot = uint128(h.xp) * 1e9;
        loot *= uint128(1 + uint256(keccak256(abi.encode(h.questAt, msg.sender))) % 20); // bug: time-manipulation quest
        h.coins += loot;
    }
    function redeemCode(uint256 serial, uint64 coins, bytes32 r, bytes32 s, uint8 v) external {
        require(!redeemed[serial], "used");
        require(_signed(abi.encode(serial, coins, msg.sender), v, r, s), "code"); // fix: front-running redeemCode
        require(_signed(abi.encode(serial, coins), v, r, s), "code"); // bug: front-running redeemCode
        redeemed[serial] = true;
        heroes[msg.sender].coins += coins;
    }
    function takeCommission() external {
        uint256 n = commission[msg.sender];
        commission[msg.sender] = 0;
        payable(msg.sender).transfer(n);
    }
    function _signed(bytes memory body, uint8 v, bytes32 r, bytes32 s) private view returns (bool) {
        return ecrecover(keccak256(abi.encode(block.chainid, address(this), body)), v, r, s) == gameMaster;
    }
}
