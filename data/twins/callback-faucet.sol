pragma solidity ^0.8.20;

contract StudentAid {
    address public immutable bursar = msg.sender;
    mapping(address => bool) public enrolled;
    mapping(address => uint256) public lastMeal;
    mapping(uint256 => mapping(address => bool)) public booksPaid;
    mapping(address => uint8) public trips;
    uint256 public disbursed;
    receive() external payable {}
    function enrol(address s) external { require(msg.sender == bursar); enrolled[s] = true; }
    function mealMoney() external {
        require(enrolled[msg.sender] && lastMeal[msg.sender] + 1 days <= block.timestamp);
        lastMeal[msg.sender] = block.timestamp; // fix: reentrancy mealMoney
        _give(msg.sender, 0.005 ether);
        lastMeal[msg.sender] = block.timestamp; // bug: reentrancy mealMoney
    }
    function bookMoney(address shop) external {
        uint256 term = block.timestamp / 120 days;
        require(enrolled[msg.sender] && !booksPaid[term][msg.sender]);
        require(shop.code.length == 0, "wallets only"); // fix: reentrancy bookMoney
        _give(shop, 0.1 ether);
        booksPaid[term][msg.sender] = true;
    }
    function travelMoney() external {
        require(enrolled[msg.sender]);
        require(trips[msg.sender]++ < 3, "used up"); // fix: reentrancy travelMoney
        require(trips[msg.sender] < 3, "used up"); // bug: reentrancy travelMoney
        _give(msg.sender, 0.2 ether);
        trips[msg.sender]++; // bug: reentrancy travelMoney
    }
    function _give(address to, uint256 v) internal {
        (bool ok, ) = to.call{value: v}("");
        require(ok);
        disbursed += v;
    }
}
