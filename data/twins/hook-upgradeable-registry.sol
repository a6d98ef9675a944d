pragma solidity ^0.8.20;
abstract contract Upgrades {
    struct Layout { address implementation; }
    function _layout() private pure returns (Layout storage l) {
        bytes32 position = keccak256("upgrades.layout");
        assembly { l.slot := position }
    }
    function _authorizeUpgrade(address newImplementation) internal virtual;
    function _checkDelegated() private view { require(_layout().implementation != address(0)); }
    function upgradeToAndCall(address newImplementation, bytes memory data) external payable {
        _checkDelegated();
        _authorizeUpgrade(newImplementation);
        _layout().implementation = newImplementation;
        (bool success, ) = newImplementation.delegatecall(data);
        require(success);
    }
}
contract Handles is Upgrades {
    mapping(bytes32 => mapping(address => bool)) private roles;
    mapping(bytes32 => address) public holderOf;
    bytes32 private constant UPGRADER = keccak256("UPGRADER");
    constructor(address admin) { roles[UPGRADER][admin] = true; }
    modifier onlyRole(bytes32 role) {
        require(roles[role][msg.sender]);
        _;
    }
    function _authorizeUpgrade(address newImplementation) internal override onlyRole(UPGRADER) {} // fix: access-control upgradeToAndCall
    function _authorizeUpgrade(address newImplementation) internal override {} // bug: access-control upgradeToAndCall
    function claim(bytes32 handle) external {
        require(holderOf[handle] == address(0));
        holderOf[handle] = msg.sender;
    }
}
