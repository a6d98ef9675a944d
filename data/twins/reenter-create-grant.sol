pragma solidity ^0.8.20;

contract DeployGrant {
    address public immutable sponsor = msg.sender;
    mapping(address => uint256) public grantOf;
    mapping(address => address) public deployed;

    function sponsorBuilder(address builder) external payable {
        require(msg.sender == sponsor);
        grantOf[builder] += msg.value;
    }

    function launch(bytes memory code) external returns (address app) {
        uint256 seed = grantOf[msg.sender];
        require(seed != 0);
        grantOf[msg.sender] = 0; // fix: reentrancy launch
        assembly {
            app := create(seed, add(code, 32), mload(code))
        }
        require(app != address(0));
        grantOf[msg.sender] = 0; // bug: reentrancy launch
        deployed[msg.sender] = app;
    }

    function launchOwn(bytes memory code, bytes32 salt) external payable returns (address app) {
        bytes32 key = keccak256(abi.encode(msg.sender, salt));
        assembly {
            app := create2(callvalue(), add(code, 32), mload(code), key)
        }
        require(app != address(0));
        deployed[msg.sender] = app;
    }
}
