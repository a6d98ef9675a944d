pragma solidity ^0.8.20;
library Slots {
    struct Pointer { address value; }
    function at(bytes32 slot) internal pure returns (Pointer storage p) {
        assembly { p.slot := slot }
    }
}
interface IVersioned { function proxiableUUID() external view returns (bytes32); }
abstract contract SelfUpgrading {
    bytes32 internal constant LOGIC = keccak256("vault.logic");
    address private immutable self = address(this);
    modifier onlyProxy() {
        require(address(this) != self && Slots.at(LOGIC).value == self);
        _;
    }
    function _authorizeUpgrade(address newImplementation) internal virtual;
    function upgradeToAndCall(address newImplementation, bytes memory data) public payable onlyProxy {
        _authorizeUpgrade(newImplementation);
        require(IVersioned(newImplementation).proxiableUUID() == LOGIC);
        Slots.at(LOGIC).value = newImplementation;
        if (data.length > 0) {
            (bool success, ) = newImplementation.delegatecall(data);
            require(success);
        }
    }
}
contract SavingsVault is SelfUpgrading {
    address public owner;
    mapping(address => uint256) public saved;
    constructor() { owner = msg.sender; }
    modifier onlyOwner() {
        require(msg.sender == owner);
        _;
    }
    function _authorizeUpgrade(address) internal override onlyOwner {} // fix: access-control upgradeToAndCall
    function _authorizeUpgrade(address) internal override {} // bug: access-control upgradeToAndCall
    function save() external payable { saved[msg.sender] += msg.value; }
}
