pragma solidity ^0.8.20;

interface IERC721 {
    function transferFrom(address, address, uint256) external;
    function safeTransferFrom(address, address, uint256) external;
}
contract Parking {
    IERC721 public immutable nft;
    mapping(uint256 => address) public parker;
    mapping(uint256 => uint256) public bond;
    mapping(address => uint256) public refundable;
    constructor(IERC721 n) {
        nft = n;
    }
    function park(uint256 id) external payable {
        nft.transferFrom(msg.sender, address(this), id);
        parker[id] = msg.sender;
        bond[id] += msg.value;
    }
    function unpark(uint256 id) external {
        require(parker[id] == msg.sender);
        uint256 back = bond[id];
        delete bond[id]; // fix: reentrancy unpark
        delete parker[id]; // fix: reentrancy unpark
        nft.safeTransferFrom(address(this), msg.sender, id);
        delete bond[id]; // bug: reentrancy unpark
        delete parker[id]; // bug: reentrancy unpark
        refundable[msg.sender] += back;
    }
    function pullRefund() external {
        uint256 amount = refundable[msg.sender];
        refundable[msg.sender] = 0;
        (bool ok, ) = msg.sender.call{value: amount}("");
        require(ok);
    }
}
