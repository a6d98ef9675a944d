pragma solidity ^0.8.20;

contract Incubator {
    address public immutable sponsor = msg.sender;
    mapping(address => bool) public accepted;
    mapping(address => address) public projectOf;
    uint256 private _lock = 1;
    modifier nonReentrant() {
        require(_lock == 1); // fix: reentrancy spawn
        _lock = 2;
        _;
        _lock = 1;
    }
    receive() external payable {
    }
    function accept(address team) external {
        require(msg.sender == sponsor);
        accepted[team] = true;
    }
    function spawn(bytes memory bytecode) external nonReentrant {
        require(accepted[msg.sender] && projectOf[msg.sender] == address(0));
        address project;
        assembly {
            project := create(1000000000000000000, add(bytecode, 32), mload(bytecode))
        }
        require(project != address(0));
        projectOf[msg.sender] = project;
    }
}
