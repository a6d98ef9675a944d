pragma solidity ^0.8.20;

library Native {
    function pay(address to, uint256 v) internal { (bool ok, ) = to.call{value: v}(""); require(ok, "native"); }
}
contract NoteDesk {
    using Native for address;
    struct Note { address holder; uint96 face; uint64 due; bool spent; }
    Note[] public notes;
    mapping(address => uint256[]) private queue;
    mapping(address => uint256) public volume;
    function issue(address holder, uint96 face, uint64 due) external payable {
        require(msg.value >= face);
        notes.push(Note(holder, face, due, false));
        if (msg.value > face) msg.sender.pay(msg.value - face);
        volume[msg.sender] += face;
    }
    function redeemMany(uint256[] calldata ids) external {
        for (uint256 i; i < ids.length; i++) {
            Note storage n = notes[ids[i]];
            require(n.holder == msg.sender && n.due <= block.timestamp);
            if (n.spent) continue;
            n.spent = true; // fix: reentrancy redeemMany
            msg.sender.pay(n.face);
            n.spent = true; // bug: reentrancy redeemMany
        }
    }
    function park() external payable { queue[msg.sender].push(msg.value); }
    function unpark() external {
        uint256[] storage q = queue[msg.sender];
        uint256 sum;
        for (uint256 i; i < q.length; i++) sum += q[i];
        delete queue[msg.sender]; // fix: reentrancy unpark
        msg.sender.pay(sum);
        delete queue[msg.sender]; // bug: reentrancy unpark
        volume[msg.sender] += sum;
    }
}
