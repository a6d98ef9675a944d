pragma solidity ^0.8.20;

interface IBagReceiver { function onERC1155Received(address, address, uint256, uint256, bytes calldata) external returns (bytes4); }
abstract contract Bag {
    mapping(uint256 => mapping(address => uint256)) public balanceOf;
    function _credit(address to, uint256 id, uint256 n) internal { balanceOf[id][to] += n; }
    function _mint(address to, uint256 id, uint256 n) internal {
        _credit(to, id, n);
        if (to.code.length != 0) require(IBagReceiver(to).onERC1155Received(msg.sender, address(0), id, n, "") == 0xf23a6e61);
    }
}
contract Forge is Bag {
    struct Hero { bool enrolled; bool kit; uint64 dug; uint128 xp; }
    mapping(address => Hero) public heroes;
    mapping(address => uint256) public forged;
    error NotReady();
    function enrol() external payable {
        if (msg.value != 0.01 ether) revert NotReady();
        heroes[msg.sender].enrolled = true;
        payable(smith).transfer(msg.value);
    }
    address public immutable smith = msg.sender;
    function starterKit() external {
        Hero storage h = heroes[msg.sender];
        if (!h.enrolled || h.kit) revert NotReady();
        h.kit = true; // fix: reentrancy starterKit
        _mint(msg.sender, 1, 10);
        _mint(msg.sender, 2, 1);
        h.kit = true; // bug: reentrancy starterKit
    }
    function dig() external {
        Hero storage h = heroes[msg.sender];
        if (!h.enrolled || block.timestamp < h.dug + 1 days) revert NotReady();
        _credit(msg.sender, 1, 3); // fix: reentrancy dig
        _mint(msg.sender, 1, 3); // bug: reentrancy dig
        h.dug = uint64(block.timestamp);
        h.xp += 1;
    }
    function smelt(uint256 bars) external {
        uint256 ore = balanceOf[1][msg.sender] - bars * 5;
        balanceOf[1][msg.sender] = ore; // fix: reentrancy smelt
        _mint(msg.sender, 3, bars);
        balanceOf[1][msg.sender] = ore; // bug: reentrancy smelt
    }
    function forgeSword() external {
        balanceOf[3][msg.sender] -= 4;
        _mint(msg.sender, 4, 1);
        forged[msg.sender] += 1;
    }
}
