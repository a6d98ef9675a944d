pragma solidity ^0.8.20;

contract Capsule { address public immutable keeper; constructor(address k) payable { keeper = k; } function open() external { require(msg.sender == keeper); payable(keeper).transfer(address(this).balance); } }
contract SponsoredDeployer {
    mapping(address => uint256) public budget;
    mapping(address => uint256) public endowment;
    mapping(address => uint256) public gift;
    mapping(address => address) public latest;
    function sponsor(address dev) external payable { budget[dev] += msg.value; }
    function endow(address dev) external payable { endowment[dev] += msg.value; }
    function give(address dev) external payable { gift[dev] += msg.value; }
    function launch(bytes memory code, uint256 value) external returns (address made) {
        uint256 rest = budget[msg.sender] - value;
        budget[msg.sender] = rest; // fix: reentrancy launch
        assembly { made := create(value, add(code, 32), mload(code)) }
        require(made != address(0), "create");
        budget[msg.sender] = rest; // bug: reentrancy launch
        latest[msg.sender] = made;
    }
    function launchAt(bytes memory code, bytes32 salt) external {
        uint256 value = endowment[msg.sender];
        delete endowment[msg.sender]; // fix: reentrancy launchAt
        latest[msg.sender] = _create(code, keccak256(abi.encode(msg.sender, salt)), value);
        delete endowment[msg.sender]; // bug: reentrancy launchAt
    }
    function wrapGift() external {
        latest[msg.sender] = address(new Capsule{value: gift[msg.sender]}(msg.sender));
        gift[msg.sender] = 0;
    }
    function _create(bytes memory code, bytes32 salt, uint256 value) private returns (address a) {
        assembly { a := create2(value, add(code, 32), mload(code), salt) }
        require(a != address(0));
    }
}
