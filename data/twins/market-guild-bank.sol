pragma solidity ^0.8.20;

contract GuildBank {
    struct Member { uint256 shares; address key; uint256 jailedAt; }
    mapping(address => Member) public members;
    mapping(address => address) public byKey;
    mapping(address => uint256) public tribute;
    mapping(address => uint256) public returned;
    address[] public applicants;
    address public immutable senate;
    uint256 public totalShares;
    uint256 public treasury;
    uint256 public reviewed;

    constructor(address s) { senate = s; }

    function petition() external payable {
        tribute[msg.sender] += msg.value;
        applicants.push(msg.sender);
    }
    function induct(address who, uint256 shares) external {
        require(msg.sender == senate, "Guild: senate"); // fix: access-control induct
        require(msg.sender == senate || tribute[who] > 0, "Guild: senate"); // bug: access-control induct
        treasury += tribute[who];
        tribute[who] = 0;
        members[who].shares += shares;
        totalShares += shares;
    }
    function declineWaiting(uint256 max) external {
        require(msg.sender == senate, "Guild: senate");
        uint256 i = reviewed;
        while (i < applicants.length) {
            if (i - reviewed == max) break; // fix: denial-of-service declineWaiting
            address who = applicants[i++];
            returned[who] += tribute[who];
            tribute[who] = 0;
        }
        reviewed = i;
    }
    function useKey(address key) external {
        require(members[msg.sender].shares > 0 && byKey[key] == address(0), "Guild: key");
        delete byKey[members[msg.sender].key];
        members[msg.sender].key = key;
        byKey[key] = msg.sender;
    }
    function rageQuit(address member, uint256 shares) external {
        require(member == msg.sender || byKey[msg.sender] == member, "Guild: member"); // fix: access-control rageQuit
        require(members[member].shares >= shares, "Guild: shares");
        returned[msg.sender] += _burn(member, shares);
    }
    function jail(address member) external {
        require(msg.sender == senate, "Guild: senate");
        members[member].jailedAt = block.timestamp;
    }
    function kick(address member) external {
        require(members[member].jailedAt != 0, "Guild: free"); // fix: access-control kick
        require(block.timestamp > members[member].jailedAt + 7 days, "Guild: appeal");
        returned[member] += _burn(member, members[member].shares);
    }
    function collect() external {
        uint256 value = returned[msg.sender];
        delete returned[msg.sender]; // fix: reentrancy collect
        (bool ok, ) = msg.sender.call{value: value}("");
        require(ok, "Guild: send");
        delete returned[msg.sender]; // bug: reentrancy collect
    }
    function _burn(address member, uint256 shares) private returns (uint256 value) {
        value = treasury * shares / totalShares;
        members[member].shares -= shares;
        totalShares -= shares;
        treasury -= value;
    }
}
