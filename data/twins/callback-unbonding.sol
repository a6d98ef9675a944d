pragma solidity ^0.8.20;

contract Unbonding {
    struct Request { uint256 amount; uint256 matures; }
    mapping(address => uint256) public bonded;
    mapping(address => Request[]) public requests;
    mapping(address => uint256) public cursor;
    mapping(address => uint256) public exits;
    function bond() external payable { bonded[msg.sender] += msg.value; }
    function unbond(uint256 amount) external {
        bonded[msg.sender] -= amount;
        requests[msg.sender].push(Request(amount, block.timestamp + 7 days));
    }
    function sweepMatured() external {
        Request[] storage list = requests[msg.sender];
        uint256 i = cursor[msg.sender];
        uint256 total;
        while (i < list.length && list[i].matures <= block.timestamp) {
            total += list[i].amount;
            i++;
        }
        cursor[msg.sender] = i; // fix: reentrancy sweepMatured
        (bool ok, ) = payable(msg.sender).call{value: total}(new bytes(0));
        require(ok, "ETH");
        cursor[msg.sender] = i; // bug: reentrancy sweepMatured
        exits[msg.sender] += total;
    }
    function rageQuit(uint256 amount) external {
        require(bonded[msg.sender] >= amount, "bond");
        bonded[msg.sender] -= amount; // fix: reentrancy rageQuit
        (bool ok, ) = payable(msg.sender).call{value: amount * 9 / 10}(new bytes(0));
        require(ok, "ETH");
        bonded[msg.sender] = bonded[msg.sender] > amount ? bonded[msg.sender] - amount : 0; // bug: reentrancy rageQuit
        exits[msg.sender] += amount;
    }
}
