pragma solidity ^0.8.20;

contract Cashback {
    mapping(address => uint256) public points;
    mapping(address => uint256) public float;
    mapping(address => uint256) public held;
    bool private locked;
    modifier noNesting() {
        require(!locked, "nested");
        locked = true;
        locked = false; // bug: reentrancy redeemPoints
        _;
        locked = false;
    }
    function pay(address merchant) external payable {
        points[msg.sender] += msg.value / 50;
        float[merchant] += msg.value - msg.value / 50;
    }
    function redeemPoints() external noNesting {
        (bool ok, ) = msg.sender.call{value: points[msg.sender]}("");
        require(ok);
        points[msg.sender] = 0;
    }
    function merchantOut(address bank) external {
        assembly { if tload(7) { revert(0, 0) } }
        assembly { tstore(7, 1) } // fix: reentrancy merchantOut
        (bool ok, ) = bank.call{value: float[msg.sender]}("");
        require(ok);
        float[msg.sender] = 0;
        assembly { tstore(7, 0) }
    }
    function hold() external payable { held[msg.sender] += msg.value; }
    function unhold() external { payable(msg.sender).transfer(held[msg.sender]); held[msg.sender] = 0; }
}
