pragma solidity ^0.8.20;

contract TransientPurse {
    mapping(address => uint256) public purse;
    mapping(address => uint256) public tips;
    modifier exclusive() {
        assembly { if tload(0) { revert(0, 0) } tstore(0, 1) }
        _;
        assembly { tstore(0, 0) }
    }
    function fill(address who) external payable exclusive { purse[who] += msg.value; }
    function tip(address who) external payable { tips[who] += msg.value; }
    function empty() external exclusive {
        _push(msg.sender, purse[msg.sender]);
        purse[msg.sender] = 0;
    }
    function hand(address to, uint256 sum)
        external
        exclusive // fix: reentrancy empty
    {
        purse[msg.sender] -= sum;
        purse[to] += sum;
    }
    function takeTips(address to) external {
        uint256 sum = tips[msg.sender];
        tips[msg.sender] = 0; // fix: reentrancy takeTips
        assembly { if iszero(call(gas(), to, sum, 0, 0, 0, 0)) { revert(0, 0) } }
        tips[msg.sender] = 0; // bug: reentrancy takeTips
    }
    function _push(address to, uint256 sum) private {
        bool ok;
        assembly { ok := call(gas(), to, sum, 0, 0, 0, 0) }
        require(ok, "push");
    }
}
