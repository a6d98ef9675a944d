pragma solidity ^0.8.20;

contract PayModule {
    function pay(address to, uint256 value) external {
        (bool ok, ) = to.call{value: value}("");
        require(ok);
    }
}

contract ModularPurse {
    address private immutable module = address(new PayModule());
    mapping(address => uint256) public purse;
    uint256 public spends;

    function fill() external payable {
        purse[msg.sender] += msg.value;
    }

    function empty() external {
        uint256 value = purse[msg.sender];
        purse[msg.sender] = 0; // fix: reentrancy empty
        (bool ok, ) = module.delegatecall(abi.encodeCall(PayModule.pay, (msg.sender, value)));
        require(ok);
        purse[msg.sender] = 0; // bug: reentrancy empty
    }

    function spend(address to, uint256 value) external {
        purse[msg.sender] -= value;
        (bool ok, ) = module.delegatecall(abi.encodeCall(PayModule.pay, (to, value)));
        require(ok);
        ++spends;
    }
}
