pragma solidity ^0.8.20;

contract Collective {
    struct Motion { address payee; uint256 sum; uint256 ayes; bool executed; }
    Motion[] public motions;
    mapping(address => bool) public member;
    mapping(address => uint256) public seatBond;
    mapping(uint256 => mapping(address => bool)) public voted;
    uint256 public immutable quorum;
    constructor(address[] memory who, uint256 q) payable { for (uint256 i; i < who.length; i++) member[who[i]] = true; quorum = q; }
    modifier onlyMember() { require(member[msg.sender], "member"); _; }
    function bondSeat() external payable onlyMember { seatBond[msg.sender] += msg.value; }
    function table(address payee, uint256 sum) external onlyMember { motions.push(Motion(payee, sum, 0, false)); }
    function vote(uint256 id) external onlyMember {
        require(!voted[id][msg.sender]);
        voted[id][msg.sender] = true; // fix: reentrancy vote
        motions[id].ayes += 1;
        (bool ok, ) = msg.sender.call{value: 0.001 ether}("");
        require(ok, "gas rebate");
        voted[id][msg.sender] = true; // bug: reentrancy vote
    }
    function enact(uint256 id) external {
        Motion storage m = motions[id];
        require(m.ayes >= quorum && !m.executed);
        m.executed = true; // fix: reentrancy enact
        (bool ok, ) = m.payee.call{value: m.sum}("");
        m.executed = ok;
    }
    function resign() external onlyMember {
        member[msg.sender] = false; // fix: reentrancy resign
        (bool ok, ) = msg.sender.call{value: seatBond[msg.sender]}("");
        require(ok);
        member[msg.sender] = false; // bug: reentrancy resign
        seatBond[msg.sender] = 0;
    }
}
