pragma solidity ^0.8.20;

contract Launcher {
    mapping(address => uint256) public budget;
    error Reentered();
    bool private running;
    modifier nonReentrant() {
        if (running) revert Reentered();
        running = true;
        _;
        running = false;
    }
    function fund() external payable {
        budget[msg.sender] += msg.value;
    }
    function reclaim() external nonReentrant { // fix: reentrancy launch
    function reclaim() external { // bug: reentrancy launch
        uint256 amount = budget[msg.sender];
        budget[msg.sender] = 0;
        payable(msg.sender).transfer(amount);
    }
    function launch(bytes memory initCode, bytes32 salt) external nonReentrant returns (address child) {
        uint256 value = budget[msg.sender];
        bytes32 key = keccak256(abi.encode(msg.sender, salt));
        assembly {
            child := create2(value, add(initCode, 0x20), mload(initCode), key)
        }
        require(child != address(0));
        budget[msg.sender] = 0;
    }
}
