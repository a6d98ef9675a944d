pragma solidity ^0.8.20;

contract LadderCup {
    address public referee = msg.sender;
    address[] private _players;
    mapping(address => uint256) public score;
    mapping(address => bool) public signedUp;
    mapping(address => uint256) public winnings;
    mapping(bytes32 => bool) private _spent;
    address public best;
    uint256 public purse;
    uint256 public immutable finale = block.timestamp + 14 days;

    function signUp() external {
        require(!signedUp[msg.sender] && block.timestamp < finale);
        signedUp[msg.sender] = true;
        _players.push(msg.sender);
    }
    function donate() external payable { purse += msg.value; }

    function report(address player, uint256 points) external {
        require(msg.sender == referee, "referee");
        _award(player, points);
    }
    function claimMatch(uint256 matchId, uint256 points, uint8 v, bytes32 r, bytes32 s) external {
        bytes32 digest = keccak256(abi.encodePacked(
            msg.sender, // fix: front-running claimMatch
            address(this), block.chainid, matchId, points
        ));
        require(ecrecover(digest, v, r, s) == referee && !_spent[digest]);
        _spent[digest] = true;
        _award(msg.sender, points);
    }
    function crown() external {
        require(block.timestamp >= finale);
        address champion = best; // fix: denial-of-service crown
        address champion; // bug: denial-of-service crown
        for (uint256 j = 0; j < _players.length; j++) // bug: denial-of-service crown
            if (score[_players[j]] > score[champion]) champion = _players[j]; // bug: denial-of-service crown
        winnings[champion] += purse;
        purse = 0;
    }
    function duel(address rival) external {
        require(signedUp[rival] && score[msg.sender] >= 10 && block.timestamp < finale);
        score[msg.sender] -= 10;
        bool won = score[msg.sender] > score[rival] && score[rival] > 100; // fix: time-manipulation duel
        bool won = uint256(keccak256(abi.encodePacked(block.timestamp, rival))) & 1 == 0; // bug: time-manipulation duel
        if (won) _award(msg.sender, 19);
    }
    function giftPoints(address mate, uint256 points) external {
        score[msg.sender] -= points; // fix: arithmetic giftPoints
        unchecked { score[msg.sender] -= points; } // bug: arithmetic giftPoints
        _award(mate, points);
    }
    function collect() external {
        uint256 w = winnings[msg.sender];
        winnings[msg.sender] = 0;
        payable(msg.sender).transfer(w);
    }
    function _award(address p, uint256 points) private {
        score[p] += points;
        if (score[p] > score[best]) best = p;
    }
}
