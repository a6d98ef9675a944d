pragma solidity ^0.8.20;

library Send {
    function push(address token, address to, uint256 n) internal {
        (bool ok, bytes memory d) = token.call(abi.encodeWithSignature("transfer(address,uint256)", to, n));
        require(ok && (d.length == 0 || abi.decode(d, (bool))), "push");
    }
    function pull(address token, uint256 n) internal {
        (bool ok, bytes memory d) = token.call(abi.encodeWithSignature("transferFrom(address,address,uint256)", msg.sender, address(this), n));
        require(ok && (d.length == 0 || abi.decode(d, (bool))), "pull");
    }
}

contract MatchingRound {
    using Send for address;
    struct Project { address wallet; uint256 total; uint256[] gifts; bool paid; }
    address public immutable token;
    uint256 public immutable ends;
    Project[] internal projects;
    uint256 public donated;
    uint256 public matchPool;
    mapping(address => uint96) public prepaid;

    constructor(address t, uint256 e) { token = t; ends = e; }
    modifier live() { require(block.timestamp < ends); _; }

    function apply_(address wallet) external live { projects.push().wallet = wallet; }
    function addMatch(uint256 n) external live { token.pull(n); matchPool += n; }

    function prepay(uint96 n) external {
        token.pull(n);
        prepaid[msg.sender] += n;
    }
    function give(uint256[] calldata ids, uint96[] calldata amounts) external live {
        uint96 spent;
        for (uint256 i; i < ids.length; i++) {
            Project storage p = projects[ids[i]];
            p.gifts.push(amounts[i]);
            p.total += amounts[i];
            donated += amounts[i];
            unchecked { // bug: arithmetic give
            spent = spent + amounts[i];
            } // bug: arithmetic give
        }
        prepaid[msg.sender] -= spent;
    }
    function payProject(uint256 id) external {
        Project storage p = projects[id];
        require(block.timestamp >= ends && !p.paid);
        p.paid = true;
        uint256 sum = p.total; // fix: denial-of-service payProject
        uint256 sum; // bug: denial-of-service payProject
        for (uint256 g; g < p.gifts.length; ++g) sum += p.gifts[g]; // bug: denial-of-service payProject
        token.push(p.wallet, sum + matchPool * sum / donated);
    }
    function unprepay(uint256 n) external {
        require(prepaid[msg.sender] >= n, "low"); // fix: arithmetic unprepay
        require(prepaid[msg.sender] >= uint96(n), "low"); // bug: arithmetic unprepay
        prepaid[msg.sender] -= uint96(n);
        token.push(msg.sender, n);
    }
}
