pragma solidity ^0.8.20;

contract FeeWallet {
    mapping(address => uint256) public deposits;
    mapping(address => uint256) public sentOut;
    function deposit() external payable {
        deposits[msg.sender] += msg.value;
    }
    function payQuoted(address quoter, address payable to) external {
        uint256 available = deposits[msg.sender];
        (bool good, bytes memory data) = quoter.staticcall(abi.encodeWithSignature("quote(address)", to)); // fix: reentrancy payQuoted
        (bool good, bytes memory data) = quoter.call(abi.encodeWithSignature("quote(address)", to)); // bug: reentrancy payQuoted
        require(good);
        uint256 amount = abi.decode(data, (uint256));
        deposits[msg.sender] = available - amount;
        sentOut[msg.sender] += amount;
        to.transfer(amount);
    }
    function balanceOf(address who) external view returns (uint256) {
        return deposits[who];
    }
}
