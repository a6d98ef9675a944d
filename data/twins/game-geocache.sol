pragma solidity ^0.8.20;

contract TrailHunt {
    struct Cache { bytes32 lock; uint256 bounty; address finder; }
    address public ranger = msg.sender;
    Cache[] public caches;
    address[] public hikers;
    mapping(address => uint256) public badges;
    mapping(bytes32 => uint256) public notes;
    mapping(address => uint256) public purse;
    uint256 public totalBadges;
    uint256 public grandPrize;
    uint256 public perBadge;
    bool public over;

    function hide(bytes32 lock) external payable { caches.push(Cache(lock, msg.value, address(0))); }
    function sweeten() external payable { require(!over); grandPrize += msg.value; }
    function register() external { hikers.push(msg.sender); }
    function note(bytes32 h) external { require(notes[h] == 0); notes[h] = block.timestamp; }

    function unlock(uint256 id, bytes32 code, address finder) external {
        _checkNote(code, finder);
        Cache storage c = caches[id];
        require(c.finder == address(0) && finder != address(0) && keccak256(abi.encode(code)) == c.lock);
        c.finder = finder;
        purse[finder] += c.bounty;
    }
    function award(address hiker, uint16 n) external {
        require(msg.sender == ranger && !over);
        badges[hiker] += n;
        totalBadges += n;
    }
    function closeSeason() external {
        require(msg.sender == ranger && !over);
        over = true;
        perBadge = grandPrize / totalBadges; // fix: denial-of-service closeSeason
        perBadge = grandPrize / _countBadges(); // bug: denial-of-service closeSeason
    }
    function tradeBadges(uint256 n) external {
        require(over);
        require(badges[msg.sender] >= n); // fix: arithmetic tradeBadges
        unchecked {
            badges[msg.sender] -= n;
            purse[msg.sender] += n * perBadge;
        }
    }
    function goHome() external {
        uint256 n = purse[msg.sender];
        purse[msg.sender] = 0;
        payable(msg.sender).transfer(n);
    }
    function _checkNote(bytes32 code, address finder) private view {
        uint256 t = notes[keccak256(abi.encode(code, finder))]; // fix: front-running unlock
        require(t != 0 && t + 10 minutes < block.timestamp, "note first"); // fix: front-running unlock
        require(code != 0, "code");
    }
    function _countBadges() private view returns (uint256 n) { // bug: denial-of-service closeSeason
        for (uint256 i; i < hikers.length; i++) n += badges[hikers[i]]; // bug: denial-of-service closeSeason
    } // bug: denial-of-service closeSeason
}
