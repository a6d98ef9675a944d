pragma solidity ^0.8.20;

interface IRng { function request() external returns (uint256); function result(uint256) external view returns (uint256); }

contract DiceHall {
    struct Bet { address player; uint256 stake; uint8 under; uint256 ticket; }
    IRng public immutable rng;
    address public immutable house = msg.sender;
    Bet[] public bets;
    uint256 public head;
    mapping(address => uint256) public chips;

    constructor(IRng r) payable { rng = r; }
    function buyChips() external payable { chips[msg.sender] += msg.value; }

    function place(uint256 stake, uint8 under) external {
        require(under > 1 && under < 96);
        chips[msg.sender] -= stake;
        bets.push(Bet(msg.sender, stake, under, rng.request()));
    }
    function placeSeries(uint256 stake, uint256 times) external {
        require(times <= 128);
        require(stake <= 10 ether, "table limit"); // fix: arithmetic placeSeries
        uint256 total;
        unchecked { total = stake * times; }
        chips[msg.sender] -= total;
        for (uint256 n; n < times; n++) bets.push(Bet(msg.sender, stake, 50, rng.request()));
    }
    function resolve(uint256 id) external {
        Bet memory b = bets[id];
        uint256 word = rng.result(b.ticket);
        require(word != 0, "pending");
        word = uint256(keccak256(abi.encode(word, block.timestamp))); // bug: time-manipulation resolve
        delete bets[id];
        if (word % 100 < b.under) chips[b.player] += b.stake * 98 / b.under;
    }
    function voidOpenBets() external {
        require(msg.sender == house);
        uint256 end = bets.length;
        if (end > head + 100) end = head + 100; // fix: denial-of-service voidOpenBets
        for (uint256 i = head; i < end; i++) {
            chips[bets[i].player] += bets[i].stake;
            delete bets[i];
        }
        head = end;
    }
    function redeem(uint256 n) external {
        uint256 have = chips[msg.sender];
        if (n > have) n = have; // fix: arithmetic redeem
        unchecked { chips[msg.sender] = have - n; }
        (bool ok, ) = msg.sender.call{value: n}("");
        require(ok);
    }
    function toast(address friend, uint256 n) external {
        chips[msg.sender] -= n;
        chips[friend] += n;
    }
}
