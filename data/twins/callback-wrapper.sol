pragma solidity ^0.8.20;

contract WrappedGas {
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    uint256 public totalSupply;
    function wrap() external payable { balanceOf[msg.sender] += msg.value; totalSupply += msg.value; }
    function approve(address s, uint256 n) external returns (bool) { allowance[msg.sender][s] = n; return true; }
    function transfer(address to, uint256 n) external returns (bool) { balanceOf[msg.sender] -= n; balanceOf[to] += n; return true; }
    function unwrapAll() external {
        uint256 n = balanceOf[msg.sender];
        _burnAll(msg.sender); // fix: reentrancy unwrapAll
        sendValue(payable(msg.sender), n);
        _burnAll(msg.sender); // bug: reentrancy unwrapAll
    }
    function unwrapFrom(address from, address payable to) external {
        uint256 n = allowance[from][msg.sender];
        balanceOf[from] -= n;
        totalSupply -= n;
        to.transfer(n); // fix: reentrancy unwrapFrom
        sendValue(to, n); // bug: reentrancy unwrapFrom
        allowance[from][msg.sender] = 0;
    }
    function unwrap(uint256 n) external {
        balanceOf[msg.sender] -= n;
        sendValue(payable(msg.sender), n);
        totalSupply -= n;
    }
    function _burnAll(address a) internal { totalSupply -= balanceOf[a]; balanceOf[a] = 0; }
    function sendValue(address payable to, uint256 n) internal {
        require(address(this).balance >= n, "funds");
        (bool success, ) = to.call{value: n}("");
        require(success, "rejected");
    }
}
