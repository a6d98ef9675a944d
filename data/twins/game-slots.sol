pragma solidity ^0.8.20;

interface IDealer { function nextDraw() external view returns (uint256); function drawn(uint256) external view returns (uint256); }

contract ReelMachine {
    IDealer public dealer;
    address public operator;
    mapping(address => uint256) public credits;
    mapping(address => uint256) public pullId;
    mapping(address => uint256) public pullStake;
    address payable[3] public podium;
    uint256 public podiumFund;
    uint256 public record;

    constructor(IDealer d) payable { dealer = d; operator = msg.sender; }
    receive() external payable { credits[msg.sender] += msg.value; }

    function pull(uint256 perLine, uint8 lines) external {
        require(pullStake[msg.sender] == 0 && lines > 0);
        require(perLine <= 1 ether); // fix: arithmetic pull
        unchecked { credits[msg.sender] = _minus(credits[msg.sender], perLine * lines); }
        pullStake[msg.sender] = perLine;
        pullId[msg.sender] = dealer.nextDraw();
    }
    function stop(address payable player) external {
        uint256 reels = _reels(player);
        uint256 stake = pullStake[player];
        delete pullStake[player];
        if (reels % 10 != (reels / 10) % 10) return;
        credits[player] += stake * 9;
        if (stake > record) {
            record = stake;
            podium = [player, podium[0], podium[1]];
        }
    }
    function fundPodium() external payable { podiumFund += msg.value; }

    function honourPodium() external {
        require(msg.sender == operator);
        uint256 third = podiumFund / 3;
        podiumFund -= third * 3;
        credits[podium[0]] += third; // fix: denial-of-service honourPodium
        credits[podium[1]] += third; // fix: denial-of-service honourPodium
        credits[podium[2]] += third; // fix: denial-of-service honourPodium
        podium[0].transfer(third); // bug: denial-of-service honourPodium
        podium[1].transfer(third); // bug: denial-of-service honourPodium
        podium[2].transfer(third); // bug: denial-of-service honourPodium
        record = 0;
    }
    function eject(uint256 n) external {
        credits[msg.sender] = _minus(credits[msg.sender], n);
        payable(msg.sender).transfer(n);
    }
    function _reels(address player) private view returns (uint256) {
        uint256 word = dealer.drawn(pullId[player]); // fix: time-manipulation stop
        uint256 word = block.timestamp ^ block.number; // bug: time-manipulation stop
        require(word != 0);
        return uint256(keccak256(abi.encode(word, player)));
    }
    function _minus(uint256 a, uint256 b) private pure returns (uint256) {
        require(b <= a, "credits");
        unchecked { return a - b; }
    }
}
