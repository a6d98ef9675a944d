pragma solidity ^0.8.20;

contract Winnings {
    mapping(address => uint256) public won;
    mapping(address => uint256) private lastBlock;

    function award(address player) external payable {
        won[player] += msg.value;
    }

    function take() external {
        require(lastBlock[msg.sender] < block.number);
        lastBlock[msg.sender] = block.number; // fix: reentrancy take
        uint256 prize = won[msg.sender];
        (bool ok, ) = msg.sender.call{value: prize}("");
        require(ok);
        won[msg.sender] = 0;
        lastBlock[msg.sender] = block.number; // bug: reentrancy take
    }

    function takeSome(uint256 part) external {
        require(lastBlock[msg.sender] < block.number);
        lastBlock[msg.sender] = block.number;
        (bool ok, ) = msg.sender.call{value: part}("");
        require(ok);
        won[msg.sender] -= part;
    }
}
