pragma solidity ^0.8.20;

contract Estates {
    struct Will { uint256 value; uint256 seen; uint256 portions; }
    mapping(address => Will) public wills;
    mapping(address => mapping(address => uint256)) public portion;
    function keep() external payable { wills[msg.sender].value += msg.value; wills[msg.sender].seen = block.timestamp; }
    function name(address heir, uint256 p) external {
        Will storage w = wills[msg.sender];
        w.portions = w.portions - portion[msg.sender][heir] + p;
        portion[msg.sender][heir] = p;
    }
    function inherit(address from) external {
        Will storage w = wills[from];
        require(block.timestamp > w.seen + 365 days, "alive");
        uint256 p = portion[from][msg.sender];
        uint256 sum = w.value * p / w.portions;
        portion[from][msg.sender] = 0;
        w.portions -= p;
        w.value -= sum; // fix: reentrancy inherit
        require(_try(msg.sender, sum), "heir");
        w.value -= sum; // bug: reentrancy inherit
    }
    function dissolve() external {
        Will storage w = wills[msg.sender];
        uint256 sum = w.value;
        w.value = 0; // fix: reentrancy dissolve
        if (_try(msg.sender, sum)) {
            w.value = 0; // bug: reentrancy dissolve
            w.seen = block.timestamp;
        } else {
            revert("owner");
        }
    }
    function _try(address to, uint256 v) private returns (bool ok) { (ok, ) = to.call{value: v}(""); }
}
