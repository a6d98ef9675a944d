pragma solidity ^0.8.20;

interface IERC1155Receiver {
    function onERC1155Received(address, address, uint256, uint256, bytes calldata) external returns (bytes4);
}
contract Edition {
    mapping(address => uint256) public copies;
    uint256 public issued;
    uint256 public constant CAP = 500;
    uint256 private running = 1;
    modifier lock() {
        if (running == 2) revert(); // fix: reentrancy purchase
        running = 2;
        _;
        running = 1;
    }
    function purchase(uint256 qty) external payable lock {
        require(msg.value == qty * 0.01 ether);
        require(issued + qty <= CAP);
        copies[msg.sender] += qty;
        if (msg.sender.code.length > 0) {
            require(IERC1155Receiver(msg.sender).onERC1155Received(msg.sender, address(0), 1, qty, "") == 0xf23a6e61);
        }
        issued += qty;
    }
    function gift(address to, uint256 qty) external {
        copies[msg.sender] -= qty;
        copies[to] += qty;
    }
}
