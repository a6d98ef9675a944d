pragma solidity ^0.8.20;

contract Deployer {
    mapping(address => uint256) public prepaid;
    mapping(address => address) public lastDeployed;
    function prepay() external payable {
        prepaid[msg.sender] += msg.value;
    }
    function deploy(bytes memory code) external returns (address created) {
        require(code.length > 0);
        uint256 endowment = prepaid[msg.sender];
        prepaid[msg.sender] = 0; // fix: reentrancy deploy
        assembly {
            created := create(endowment, add(code, 32), mload(code))
        }
        require(created != address(0));
        prepaid[msg.sender] = 0; // bug: reentrancy deploy
        lastDeployed[msg.sender] = created;
    }
}
