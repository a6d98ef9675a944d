pragma solidity ^0.8.20;

interface IBribe { function transfer(address, uint256) external returns (bool); function transferFrom(address, address, uint256) external returns (bool); }
contract Incentives {
    struct Campaign { IBribe token; address funder; uint256 perVote; uint256 pot; uint256 ends; }
    address public immutable tally = msg.sender;
    Campaign[] public campaigns;
    mapping(uint256 => mapping(address => uint256)) public votes;
    mapping(uint256 => mapping(address => uint256)) public rewarded;
    function create(IBribe token, uint256 perVote, uint256 pot, uint256 ends) external {
        require(token.transferFrom(msg.sender, address(this), pot));
        campaigns.push(Campaign(token, msg.sender, perVote, pot, ends));
    }
    function record(uint256 c, address voter, uint256 n) external { require(msg.sender == tally); votes[c][voter] += n; }
    function claim(uint256[] calldata ids, address voter) external {
        for (uint256 i = 0; i < ids.length; i++) _claim(ids[i], voter);
    }
    function _claim(uint256 id, address voter) internal {
        Campaign storage c = campaigns[id];
        require(block.timestamp < c.ends);
        uint256 fresh = votes[id][voter] - rewarded[id][voter];
        if (fresh == 0) return;
        c.pot -= fresh * c.perVote;
        rewarded[id][voter] = votes[id][voter]; // fix: reentrancy claim
        require(c.token.transfer(voter, fresh * c.perVote));
        rewarded[id][voter] = votes[id][voter]; // bug: reentrancy claim
    }
    function recover(uint256 id) external {
        Campaign storage c = campaigns[id];
        require(block.timestamp >= c.ends && msg.sender == c.funder);
        c.funder = address(0); // fix: reentrancy recover
        require(c.token.transfer(msg.sender, c.pot));
        c.pot = 0;
    }
}
