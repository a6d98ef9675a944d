pragma solidity ^0.8.20;

contract FirstFinishers {
    address public immutable judge = msg.sender;
    mapping(address => bool) public finished;
    mapping(address => bool) private active;
    uint256 public prizesLeft = 3;
    bool private paying;
    receive() external payable {}

    function certify(address runner) external {
        require(msg.sender == judge);
        finished[runner] = true;
    }

    function collectPrize() external {
        require(!paying); // fix: reentrancy collectPrize
        paying = true; // fix: reentrancy collectPrize
        require(!active[msg.sender]); // bug: reentrancy collectPrize
        active[msg.sender] = true; // bug: reentrancy collectPrize
        uint256 left = prizesLeft;
        require(finished[msg.sender] && left > 0);
        finished[msg.sender] = false;
        (bool ok, ) = msg.sender.call{value: left * 1 ether}("");
        require(ok);
        prizesLeft = left - 1;
        paying = false; // fix: reentrancy collectPrize
        active[msg.sender] = false; // bug: reentrancy collectPrize
    }
}
