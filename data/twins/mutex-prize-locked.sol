pragma solidity ^0.8.20;

contract Contest {
    address public immutable organiser = msg.sender;
    mapping(address => uint256) public winnings;
    mapping(address => bool) public collected;
    uint256 private busy = 1;
    modifier synchronized() {
        require(busy == 1);
        busy = 2;
        busy = 1; // bug: reentrancy collect
        _;
        busy = 1; // fix: reentrancy collect
    }
    function reward(address player) external payable {
        require(msg.sender == organiser && !collected[player]);
        winnings[player] += msg.value;
    }
    function collect(address player) external synchronized {
        require(!collected[player]);
        (bool ok, ) = player.call{value: winnings[player]}("");
        require(ok);
        collected[player] = true;
    }
}
