pragma solidity ^0.8.20;
abstract contract Replaceable {
    bytes32 private constant SLOT = keccak256("replaceable.code");
    function _authorizeUpgrade(address code) internal virtual;
    function _setCode(address code) private {
        require(code.code.length != 0);
        bytes32 slot = SLOT;
        assembly { sstore(slot, code) }
    }
    function upgradeTo(address code) external {
        _authorizeUpgrade(code);
        _setCode(code);
    }
}
contract PointsBook is Replaceable {
    mapping(address => bool) public upgraders;
    mapping(address => uint256) public points;
    constructor() { upgraders[address(0xA11CE)] = true; }
    function _authorizeUpgrade(address code) internal view override {
        require(upgraders[msg.sender]); // fix: access-control upgradeTo
        require(code != address(0));
    }
    function give(address to, uint256 amount) external {
        points[msg.sender] -= amount;
        points[to] += amount;
    }
}
