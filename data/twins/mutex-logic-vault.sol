pragma solidity ^0.8.20;

contract Sender {
    function forward(address to, uint256 value) external {
        (bool success, ) = to.call{value: value}("");
        if (!success) revert();
    }
}
contract LogicVault {
    mapping(address => uint256) public shares;
    address private immutable logic = address(new Sender());
    uint256 private s_locked = 1;
    modifier mutexed() {
        if (s_locked == 2) revert();
        s_locked = 2;
        _;
        s_locked = 1;
    }
    function join() external payable mutexed {
        shares[msg.sender] += msg.value;
    }
    function quit(address to) external mutexed { // fix: reentrancy quit
    function quit(address to) external { // bug: reentrancy quit
        (bool done, ) = logic.delegatecall(abi.encodeWithSignature("forward(address,uint256)", to, shares[msg.sender]));
        require(done);
        delete shares[msg.sender];
    }
}
