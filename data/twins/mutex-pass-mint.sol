pragma solidity ^0.8.20;

interface IReceiver {
    function onERC721Received(address, address, uint256, bytes calldata) external returns (bytes4);
}
contract SeasonPass {
    mapping(uint256 => address) public ownerOf;
    mapping(address => uint256) public bought;
    uint256 public lastId;
    bool private busy;
    modifier nonReentrant() {
        require(!busy);
        busy = true;
        _;
        busy = false;
    }
    function buy() external payable nonReentrant { // fix: reentrancy buy
    function buy() external payable { // bug: reentrancy buy
        require(msg.value == 0.05 ether);
        require(bought[msg.sender] < 2);
        uint256 id = ++lastId;
        ownerOf[id] = msg.sender;
        if (msg.sender.code.length != 0) {
            require(IReceiver(msg.sender).onERC721Received(msg.sender, address(0), id, "") == 0x150b7a02);
        }
        bought[msg.sender] += 1;
    }
}
