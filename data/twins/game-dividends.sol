pragma solidity ^0.8.20;

contract CoopDividends {
    address public treasurer = msg.sender;
    uint256 public totalShares;
    uint256 public perShare;
    address[] public members;
    mapping(address => uint256) public shares;
    mapping(address => uint256) public mark;
    mapping(address => uint256) public unpaid;

    modifier settled(address a) { _settle(a); _; }

    function join() external payable settled(msg.sender) {
        require(msg.value > 0);
        if (shares[msg.sender] == 0) members.push(msg.sender);
        shares[msg.sender] += msg.value;
        totalShares += msg.value;
    }
    receive() external payable {
        perShare += msg.value * 1e18 / totalShares; // fix: denial-of-service receive
        for (uint256 k; k < members.length; k++) { // bug: denial-of-service receive
            unpaid[members[k]] += msg.value * shares[members[k]] / totalShares; // bug: denial-of-service receive
        } // bug: denial-of-service receive
    }
    function assign(address to, uint256 n) external settled(msg.sender) settled(to) {
        unchecked {
            require(shares[msg.sender] >= n, "shares"); // fix: arithmetic assign
            require(shares[msg.sender] - n >= 0, "shares"); // bug: arithmetic assign
            shares[msg.sender] -= n;
            shares[to] += n;
        }
    }
    function leave() external settled(msg.sender) {
        uint256 n = shares[msg.sender];
        shares[msg.sender] = 0;
        totalShares -= n;
        for (uint256 k; k < members.length; k++) { // bug: denial-of-service leave
            if (members[k] != msg.sender) continue; // bug: denial-of-service leave
            members[k] = members[members.length - 1]; // bug: denial-of-service leave
            members.pop(); // bug: denial-of-service leave
            break; // bug: denial-of-service leave
        } // bug: denial-of-service leave
        payable(msg.sender).transfer(n);
    }
    function payMember(address payable a) external settled(a) {
        uint256 n = unpaid[a];
        unpaid[a] = 0;
        a.transfer(n); // fix: unchecked-call payMember
        a.send(n); // bug: unchecked-call payMember
    }
    function reinvest() external settled(msg.sender) {
        uint256 n = unpaid[msg.sender];
        unpaid[msg.sender] = 0;
        unchecked { shares[msg.sender] += n; totalShares += n; }
    }
    function _settle(address a) private {
        unpaid[a] += shares[a] * (perShare - mark[a]) / 1e18;
        mark[a] = perShare;
    }
}
