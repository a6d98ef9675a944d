pragma solidity ^0.8.20;

interface IAccount { function initialize(address owner) external; function owner() external view returns (address); }
contract Onboarding {
    address public immutable sponsor = msg.sender;
    mapping(address => bool) public invited;
    mapping(address => bool) public upgradeGrant;
    mapping(address => address) public accountOf;
    mapping(address => uint256) public gasCredit;
    receive() external payable {}
    function invite(address who) external { require(msg.sender == sponsor); invited[who] = true; upgradeGrant[who] = true; }
    function onboard(IAccount account) external {
        require(invited[msg.sender], "invite");
        invited[msg.sender] = false; // fix: reentrancy onboard
        account.initialize(msg.sender);
        accountOf[msg.sender] = address(account);
        gasCredit[msg.sender] += 0.05 ether;
        invited[msg.sender] = false; // bug: reentrancy onboard
    }
    function upgrade(bytes memory initCode) external {
        require(upgradeGrant[msg.sender]);
        address fresh;
        upgradeGrant[msg.sender] = false; // fix: reentrancy upgrade
        assembly { fresh := create(10000000000000000, add(initCode, 0x20), mload(initCode)) }
        require(fresh.code.length > 0);
        upgradeGrant[msg.sender] = false; // bug: reentrancy upgrade
        accountOf[msg.sender] = fresh;
    }
    function refuel(IAccount account) external {
        uint256 c = gasCredit[msg.sender];
        require(account.owner() == msg.sender);
        gasCredit[msg.sender] = 0;
        (bool ok, ) = address(account).call{value: c}("");
        require(ok);
        accountOf[msg.sender] = address(account);
    }
}
