pragma solidity ^0.8.20;

interface IPolicy {
    function allows(address who, uint256 value) external view returns (bool);
    function consume(address who, uint256 value) external returns (bool);
}

contract PolicySafe {
    mapping(address => uint256) public main;
    mapping(address => uint256) public spare;

    function put(uint256 toSpare) external payable {
        main[msg.sender] += msg.value - toSpare;
        spare[msg.sender] += toSpare;
    }

    function takeMain(IPolicy policy) external {
        uint256 value = main[msg.sender];
        require(policy.allows(msg.sender, value)); // fix: reentrancy takeMain
        require(policy.consume(msg.sender, value)); // bug: reentrancy takeMain
        main[msg.sender] = 0;
        payable(msg.sender).transfer(value);
    }

    function takeSpare(IPolicy policy) external {
        uint256 value = spare[msg.sender];
        require(policy.allows(msg.sender, value));
        spare[msg.sender] = 0;
        payable(msg.sender).transfer(value);
    }
}
