pragma solidity ^0.8.20;

interface IValidator {
    function isValid(bytes32 digest) external view returns (bool);
    function validate(bytes32 digest) external returns (bool);
}
contract Stipend {
    mapping(address => bool) public approved;
    mapping(address => bool) public served;
    address public immutable board = msg.sender;
    receive() external payable {
    }
    function admit(address member) external {
        require(msg.sender == board);
        approved[member] = true;
    }
    function request(IValidator validator, bytes32 digest) external {
        require(approved[msg.sender] && !served[msg.sender]);
        require(validator.isValid(digest)); // fix: reentrancy request
        require(validator.validate(digest)); // bug: reentrancy request
        served[msg.sender] = true;
        payable(msg.sender).transfer(0.5 ether);
    }
}
