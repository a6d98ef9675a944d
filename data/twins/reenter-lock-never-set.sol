pragma solidity ^0.8.20;

contract Layaway {
    bool private busy;
    mapping(address => uint256) public paid;

    modifier guarded() {
        require(!busy);
        busy = true; // fix: reentrancy abandon
        _;
        busy = false;
    }

    function instal() external payable guarded {
        paid[msg.sender] += msg.value;
    }

    function abandon() external guarded {
        (bool ok, ) = msg.sender.call{value: paid[msg.sender]}("");
        require(ok);
        paid[msg.sender] = 0;
    }

    function reduce(uint256 by) external guarded {
        paid[msg.sender] -= by;
        (bool ok, ) = msg.sender.call{value: by}("");
        require(ok);
    }
}
