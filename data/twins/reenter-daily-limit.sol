pragma solidity ^0.8.20;

contract PettyCash {
    address public immutable cfo = msg.sender;
    mapping(address => uint256) public limit;
    mapping(address => mapping(uint256 => uint256)) public spent;
    uint256 public returnedToCfo;
    receive() external payable {}

    function setLimit(address clerk, uint256 cap) external {
        require(msg.sender == cfo);
        limit[clerk] = cap;
    }

    function expense(address vendor, uint256 cost) external {
        uint256 day = block.timestamp / 1 days;
        require(spent[msg.sender][day] + cost <= limit[msg.sender]);
        spent[msg.sender][day] += cost; // fix: reentrancy expense
        (bool paid, ) = vendor.call{value: cost}("");
        require(paid);
        spent[msg.sender][day] += cost; // bug: reentrancy expense
    }

    function skim(address to, uint256 cost) external {
        require(msg.sender == cfo);
        (bool paid, ) = to.call{value: cost}("");
        require(paid);
        returnedToCfo += cost;
    }
}
