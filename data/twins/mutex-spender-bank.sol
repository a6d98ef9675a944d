pragma solidity ^0.8.20;

contract SharedBank {
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    uint256 private constant _NOT_ENTERED = 1;
    uint256 private constant _ENTERED = 2;
    uint256 private status = _NOT_ENTERED;
    modifier nonReentrant() {
        require(status != _ENTERED);
        status = _ENTERED;
        _;
        status = _NOT_ENTERED;
    }
    function deposit() external payable {
        balanceOf[msg.sender] += msg.value;
    }
    function approve(address spender, uint256 amount) external {
        allowance[msg.sender][spender] = amount;
    }
    function transferFrom(address from, address to, uint256 amount) external nonReentrant { // fix: reentrancy withdraw
    function transferFrom(address from, address to, uint256 amount) external { // bug: reentrancy withdraw
        allowance[from][msg.sender] -= amount;
        balanceOf[from] -= amount;
        balanceOf[to] += amount;
    }
    function withdraw() external nonReentrant {
        uint256 amount = balanceOf[msg.sender];
        (bool sent, ) = msg.sender.call{value: amount}("");
        require(sent, "failed");
        balanceOf[msg.sender] = 0;
    }
}
