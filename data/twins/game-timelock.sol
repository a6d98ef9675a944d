pragma solidity ^0.8.20;

contract PiggyLocks {
    struct Lock { address owner; uint64 until; uint256 amount; bytes32 hashlock; address payee; }
    error Denied();
    error Locked();
    Lock[] public locks;
    mapping(address => uint256[]) internal incoming;
    mapping(address => uint256) public weight;

    function lockFor(address who, uint32 term) external payable {
        incoming[who].push(locks.length);
        locks.push(Lock(who, uint64(block.timestamp) + term, msg.value, 0, address(0)));
    }
    function extend(uint256 id, uint64 extra) external {
        Lock storage l = locks[id];
        if (l.owner != msg.sender) revert Denied();
        l.until += extra; // fix: arithmetic extend
        unchecked { l.until += extra; } // bug: arithmetic extend
    }
    function postpone(uint256 id, uint256 date) external {
        Lock storage l = locks[id];
        if (l.owner != msg.sender || date <= l.until) revert Denied();
        if (date > block.timestamp + 3650 days) revert Denied(); // fix: arithmetic postpone
        l.until = uint64(date);
    }
    function releaseMatured(
        uint256 start, uint256 count // fix: denial-of-service releaseMatured
    ) external {
        uint256[] storage ids = incoming[msg.sender];
        uint256 sum;
        for (uint256 i = start; i < start + count; i++) { // fix: denial-of-service releaseMatured
        for (uint256 i = 0; i < ids.length; i++) { // bug: denial-of-service releaseMatured
            Lock storage l = locks[ids[i]];
            if (l.until > block.timestamp) continue;
            sum += l.amount;
            l.amount = 0;
        }
        _pay(msg.sender, sum);
    }
    function openSwap(address payee, bytes32 hashlock) external payable {
        incoming[msg.sender].push(locks.length);
        locks.push(Lock(msg.sender, uint64(block.timestamp + 2 days), msg.value, hashlock, payee));
    }
    function redeem(uint256 id, bytes32 preimage) external {
        Lock storage l = locks[id];
        if (sha256(abi.encodePacked(preimage)) != l.hashlock) revert Denied();
        uint256 amount = l.amount;
        l.amount = 0;
        _pay(l.payee, amount); // fix: front-running redeem
        _pay(msg.sender, amount); // bug: front-running redeem
    }
    function _pay(address to, uint256 amount) internal {
        (bool ok, ) = to.call{value: amount}("");
        if (!ok) revert Denied();
    }
}
