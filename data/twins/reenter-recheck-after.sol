pragma solidity ^0.8.20;

contract Relief {
    address public immutable agency = msg.sender;
    mapping(address => uint256) public ceiling;
    mapping(address => uint256) public drawn;
    mapping(address => bool) public kitSent;
    receive() external payable {}

    function assess(address family, uint256 cap) external {
        require(msg.sender == agency);
        ceiling[family] = cap;
    }

    function request(uint256 amount) external {
        require(drawn[msg.sender] + amount <= ceiling[msg.sender]); // bug: reentrancy request
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
        drawn[msg.sender] += amount;
        require(drawn[msg.sender] <= ceiling[msg.sender]); // fix: reentrancy request
    }

    function starterKit() external {
        require(ceiling[msg.sender] > 0);
        (bool ok, ) = msg.sender.call{value: 0.05 ether}("");
        require(ok && !kitSent[msg.sender]);
        kitSent[msg.sender] = true;
    }
}
