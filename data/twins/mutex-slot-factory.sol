pragma solidity ^0.8.20;

contract Factory {
    mapping(address => uint256) public slots;
    mapping(address => address) public creatorOf;
    address public immutable owner = msg.sender;
    function buySlots(uint256 n) external payable {
        require(msg.value == n * 0.05 ether);
        slots[msg.sender] += n;
    }
    function build(bytes memory code) external returns (address made) {
        uint256 left = slots[msg.sender] - 1;
        slots[msg.sender] = left; // fix: reentrancy build
        made = _create(code);
        slots[msg.sender] = left; // bug: reentrancy build
        creatorOf[made] = msg.sender;
    }
    function collectFees() external {
        require(msg.sender == owner);
        (bool sent, ) = owner.call{value: address(this).balance}("");
        if (!sent) revert();
    }
    function _create(bytes memory code) private returns (address made) {
        assembly {
            made := create(0, add(code, 32), mload(code))
        }
        require(made != address(0));
    }
}
