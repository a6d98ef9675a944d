pragma solidity ^0.8.20;

contract PayoutModule {
    function payout(address to, uint256 amount) external {
        (bool ok, ) = to.call{value: amount}("");
        require(ok);
    }
}
contract ModularBank {
    mapping(address => uint256) public balances;
    address public immutable module = address(new PayoutModule());
    function deposit() external payable {
        balances[msg.sender] += msg.value;
    }
    function withdraw() external {
        uint256 amount = balances[msg.sender];
        balances[msg.sender] = 0; // fix: reentrancy withdraw
        (bool done, ) = module.delegatecall(abi.encodeCall(PayoutModule.payout, (msg.sender, amount)));
        require(done);
        balances[msg.sender] = 0; // bug: reentrancy withdraw
    }
}
