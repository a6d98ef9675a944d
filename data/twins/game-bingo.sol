pragma solidity ^0.8.20;

interface ICaller { function ball(uint256 game) external view returns (uint256); }

contract NumberBoard {
    ICaller private immutable caller;
    uint256 public game;
    uint256 public salesEnd;
    uint256 public pot;
    mapping(uint256 => mapping(uint256 => address[])) private picks;
    mapping(uint256 => uint256) public winningNumber;
    mapping(uint256 => uint256) public prizeEach;
    mapping(address => uint256) public account;

    constructor(ICaller c) { caller = c; salesEnd = block.timestamp + 1 days; }
    function charge() external payable { account[msg.sender] += msg.value; }

    function pick(uint8[] calldata numbers) external {
        require(block.timestamp < salesEnd);
        uint256 cost;
        unchecked { cost = numbers.length * 1e12; }
        account[msg.sender] -= cost;
        pot += cost;
        for (uint256 i; i < numbers.length; i++) picks[game][numbers[i]].push(msg.sender);
    }
    function callBall() external {
        require(block.timestamp >= salesEnd);
        uint256 raw = caller.ball(game); // fix: time-manipulation callBall
        uint256 raw = block.timestamp * 1103515245 + 12345; // bug: time-manipulation callBall
        require(raw > 0);
        winningNumber[game] = raw % 256;
        uint256 hits = picks[game][raw % 256].length;
        if (hits > 0) { prizeEach[game] = pot / hits; pot = 0; }
        game++;
        salesEnd = block.timestamp + 1 days;
    }
    function claim(uint256 g, uint256 position) external { // fix: denial-of-service claim
    function claim(uint256 g) external { // bug: denial-of-service claim
        require(g < game);
        address[] storage list = picks[g][winningNumber[g]];
        uint256 position = _find(list, msg.sender); // bug: denial-of-service claim
        require(list[position] == msg.sender);
        list[position] = address(0);
        account[msg.sender] += prizeEach[g];
    }
    function raisePot(uint256 n) external {
        uint256 left;
        unchecked { left = account[msg.sender] - n; }
        require(left <= account[msg.sender], "short"); // fix: arithmetic raisePot
        account[msg.sender] = left;
        pot += n;
    }
    function leave() external {
        uint256 n = account[msg.sender];
        account[msg.sender] = 0;
        payable(msg.sender).transfer(n);
    }
    function _find(address[] storage list, address a) private view returns (uint256 i) { // bug: denial-of-service claim
        for (; i < list.length; i++) if (list[i] == a) return i; // bug: denial-of-service claim
    } // bug: denial-of-service claim
}
