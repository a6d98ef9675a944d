pragma solidity ^0.8.20;

abstract contract Locked {
    uint256 private entered = 1;
    modifier locking() {
        _enter();
        _;
        _leave();
    }
    function _enter() private {
        require(entered == 1);
        entered = 2; // fix: reentrancy claimRoyalties
    }
    function _leave() private {
        entered = 1;
    }
}
contract Royalties is Locked {
    mapping(address => uint256) public accrued;
    mapping(address => uint256) public licences;
    function license(address artist) external payable {
        require(msg.value >= 0.01 ether);
        accrued[artist] += msg.value;
        licences[msg.sender] += 1;
    }
    function claimRoyalties(address to) external locking {
        uint256 amount = accrued[msg.sender];
        (bool ok, ) = to.call{value: amount}("");
        if (!ok) revert();
        accrued[msg.sender] = 0;
    }
}
