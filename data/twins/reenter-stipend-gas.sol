pragma solidity ^0.8.20;

contract BottleDeposit {
    mapping(address => uint256) public crates;
    mapping(address => uint256) public kegs;

    function takeCrates(uint256 n) external payable {
        require(msg.value == n * 0.01 ether);
        crates[msg.sender] += n;
    }

    function takeKegs(uint256 n) external payable {
        require(msg.value == n * 0.1 ether);
        kegs[msg.sender] += n;
    }

    function returnCrates() external {
        uint256 value = crates[msg.sender] * 0.01 ether;
        payable(msg.sender).transfer(value); // fix: reentrancy returnCrates
        (bool ok, ) = payable(msg.sender).call{value: value}(""); // bug: reentrancy returnCrates
        require(ok); // bug: reentrancy returnCrates
        crates[msg.sender] = 0;
    }

    function returnKegs() external {
        require(payable(msg.sender).send(kegs[msg.sender] * 0.1 ether));
        kegs[msg.sender] = 0;
    }
}
