pragma solidity ^0.8.20;

contract GuildTreasury {
    uint256 public totalUnits;
    uint256 public pooled;
    mapping(address => uint256) public units;
    mapping(address => uint256) public exitTicket;
    event Left(address who, uint256 value);
    function join() external payable {
        uint256 minted = totalUnits == 0 ? msg.value : msg.value * totalUnits / pooled;
        units[msg.sender] += minted;
        totalUnits += minted;
        pooled += msg.value;
    }
    function quit(uint256 n, address payable to) external {
        uint256 value = n * pooled / totalUnits;
        units[msg.sender] -= n;
        totalUnits -= n;
        pooled -= value; // fix: reentrancy quit
        (bool sent, ) = to.call{value: value}("");
        require(sent, "quit failed");
        pooled -= value; // bug: reentrancy quit
        emit Left(msg.sender, value);
    }
    function queueExit(uint256 n) external {
        uint256 value = n * pooled / totalUnits;
        units[msg.sender] -= n;
        totalUnits -= n;
        pooled -= value;
        exitTicket[msg.sender] += value;
    }
    function finishExit(uint256 part) external {
        uint256 ticket = exitTicket[msg.sender];
        require(part <= ticket, "ticket");
        (bool sent, ) = msg.sender.call{value: part}("");
        require(sent);
        exitTicket[msg.sender] -= part; // fix: reentrancy finishExit
        exitTicket[msg.sender] = ticket - part; // bug: reentrancy finishExit
    }
}
