pragma solidity ^0.8.20;

interface IHolder { function onERC1155Received(address, address, uint256, uint256, bytes calldata) external returns (bytes4); }

contract Editions {
    address payable public immutable artist = payable(msg.sender);
    mapping(uint256 => mapping(address => uint256)) public balanceOf;
    mapping(uint256 => uint256) public printed;
    mapping(uint256 => uint256) public trades;

    function print(uint256 _id, uint256 _qty) external payable {
        require(_id < 12 && printed[_id] + _qty <= 250);
        require(msg.value == _qty * 0.05 ether);
        artist.transfer(msg.value);
        printed[_id] += _qty; // fix: reentrancy print
        _credit(address(0), msg.sender, _id, _qty);
        printed[_id] += _qty; // bug: reentrancy print
    }

    function give(address _to, uint256 _id, uint256 _qty) external {
        balanceOf[_id][msg.sender] -= _qty;
        _credit(msg.sender, _to, _id, _qty);
        trades[_id]++;
    }

    function _credit(address _from, address _to, uint256 _id, uint256 _qty) internal {
        balanceOf[_id][_to] += _qty;
        if (_to.code.length != 0) {
            require(IHolder(_to).onERC1155Received(msg.sender, _from, _id, _qty, "") == 0xf23a6e61);
        }
    }
}
